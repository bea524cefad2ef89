import type { Catalog } from "../../../core/mod.ts";

export default {
  "play.time": "TIME {time}",
  "play.stopped": "Stopped after {made} of {count} moves. {cause}",
  "play.notOffered": "There is no {name} here. For what there is: [[help]].",
  "metric.moves": "{count, plural, one {# move} other {# moves}}",
  "score.best": "Your best: {scores}.",
  "score.par": "Par: {scores}.",

  "level.untitled": "Level {number}",
  "level.numbered": "{number}/{count} {title}",
  "level.invalid": "That level is faulty and cannot be played.",
  "level.locked": "That level is locked. Solve the one before it, or give its password.",
  "level.noNext": "This is the last level. Beyond it there is only housework.",
  "level.noPrevious": "This is the first level. Before it there was nothing.",
  "level.pick": "Give a level number from 1 to {count}.",
  "password.ask": "Type the password after the word password. We will look away.",
  "password.right": [
    "Password accepted. The bouncer nods.",
    "Password accepted. Wipe your feet.",
    "Password accepted, and it did not even need a capital and a digit.",
  ],
  "password.wrong": [
    'No level has the password "{password}". The bouncer is unmoved.',
    'No level has the password "{password}". Nor is it your first pet.',
    'No level has the password "{password}". Try under the doormat.',
  ],

  "history.nothingToUndo": [
    "Nothing to undo. Your record is spotless.",
    "Nothing to undo. Earlier regrets are outside our remit.",
    "Nothing to undo. This is where it all began.",
  ],
  "history.nothingToRedo": [
    "Nothing to redo. The future has not been written yet.",
    "Nothing to redo. You will have to make new mistakes.",
    "Nothing to redo. You are fully up to date.",
  ],
  "history.restarted": [
    "Back to the start. Undo brings the mess back, should you miss it.",
    "A fresh start. Undo remembers the old one.",
    "Restarted. That was a rehearsal. Undo returns to it.",
  ],
  "history.restartUndone": "The restart is undone. Everything is where you dropped it.",
  "history.atStart": "This is the start already. It does not get any fresher.",
  "moves.none": "No moves yet. A flawless game so far.",
  "moves.copied":
    "Sent {count, plural, one {# move} other {# moves}} to the clipboard, if your terminal allows that.",

  "search.thinking": "Thinking: {seconds} s, {positions, number} positions. Any key stops it.",
  "search.generating": "Making a puzzle: {percent}%",
  "search.cancelled": [
    "Stopped. It was on the tip of my tongue.",
    "Stopped. I was only pretending to think anyway.",
    "Stopped. The fan thanks you.",
  ],
  "hint.move": "Try {move}.",
  "hint.shown": "{hint} Ask again to play it.",
  "hint.timeout": "I found no solution in time. There may be one: you have my respect.",
  "hint.memory": "I ran out of memory before I found a solution. There may still be one.",
  "hint.hopeless": "This level cannot be solved at all. It is not you.",
  "hint.lost": [
    "This position cannot be won. I checked twice, out of sympathy.",
    "This position cannot be won, though it is nicely arranged.",
    "This position cannot be won. Not even by me, and I am a computer.",
  ],
  "hint.offerBack":
    "Ask again to go back {steps, plural, one {# step} other {# steps}}, to where it can still be won.",
  "hint.offerStart": "Ask again to go back to the start.",
  "hint.wentBack": [
    "Back in happier times. Redo returns to the wreck.",
    "We are back. Try not to meet your earlier self.",
    "Back we go. Let us never speak of it.",
  ],
  "count.ways": "WAYS {count, number}",
  "count.unknown": "WAYS ?",

  "won.title": "SOLVED",
  "won.praise": [
    "Solved! Do take a moment to look modest.",
    "Solved! The puzzle would like a rematch.",
    "Solved! Somebody should be paying you for this.",
  ],
  "won.score": "{scores} in {time}",
  "won.assisted": "With a little help. It is noted, discreetly.",
  "won.record": "A new record! The old one: {scores}.",
  "won.par": "You made par ({scores})!",
  "won.password": "Password of the next level: {password}",
  "won.last": "That was the last level. Go and see if it is still daylight.",

  "copy.title": "Copy",
  "copy.level": "The level",
  "copy.position": "The position as it is now",
  "copy.post": "A forum post",
  "copy.done": "Sent to the clipboard, if your terminal allows that.",
  "daily.copied": "Sent to the clipboard, if your terminal allows that. It spoils nothing.",
  "copy.inFile": "It is also in {path}",
  "copy.noFile": "No file could be written, so here it is:",
} satisfies Catalog;
