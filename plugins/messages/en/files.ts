import type { Catalog } from "../../../core/mod.ts";

export default {
  "error.fileNotFound": "There is no such file or folder. We looked behind the crates too.",
  "error.fileNotFound.remedy": "Check the spelling, and put a path with spaces in quotes.",
  "error.fileForbidden": "You have no permission to read this.",
  "error.fileForbidden.remedy": "Make it readable, or play a copy of your own.",
  "error.fileUnreadable": "This cannot be read: {reason}",
  "error.fileUnreadable.remedy": "Check that it is an ordinary file on a disk that is attached.",
  "error.emptyFile": "The file is empty, which makes it either very easy or very hard.",
  "error.emptyFile.remedy": "Save a level in it, or download it again.",
  "error.binaryFile": "This is a binary file, not text with levels in it.",
  "error.binaryFile.remedy": "Save it as plain text in UTF-8.",
  "error.badGzip": "This gzip file is damaged or cut short.",
  "error.badGzip.remedy": "Download it again.",
  "error.fileTooBig":
    "This is too large: the limit is {megabytes} MB, also when unpacked or expanded.",
  "error.fileTooBig.remedy": "Split it into smaller files.",
  "error.noLevels": "No levels were found here, though it was a good read.",
  "error.noLevels.remedy": "Check that it is meant for this game and uses the usual characters.",
  "error.foreignJson": "This is JSON, and not a level format that we read.",
  "error.foreignJson.remedy":
    "Copy each board into a text file, a row to a line. An export of ours is for kirako import.",
  "error.tooManyLevels":
    "There are too many levels: the limit is {limit, number}, and life is short.",
  "error.tooManyLevels.remedy": "Split the collection into smaller ones.",
  "error.movesNeedLevel": "--moves needs one level to be played on, and here are several.",
  "error.movesNeedLevel.remedy": "Pick one with --level N.",
  "error.noFormats": "The game {game} has no formats to convert to.",
  "error.noFormats.remedy": "Use its files as they are, or list them with kirako levels --json.",
  "error.formatMissing": "Convert to what? The formats are {choices}.",
  "error.formatMissing.remedy": "Name one with --to FORMAT.",
  "error.unknownFormat": 'There is no format "{name}". The formats are {choices}.',
  "error.unknownFormat.remedy": "Name one of them with --to FORMAT.",
  "levels.byline": "{title}, by {author}",
  "levels.invalid": "invalid: {cause}",
  "levels.solved": "solved",
  "levels.solutions": "{count, plural, one {# solution} other {# solutions}} in the file",
  "levels.total":
    "{count, plural, one {# level} other {# levels}}{solved, plural, =0 {} other {, # solved}}{invalid, plural, =0 {} other {, # invalid}}",
  "encoding.title": "Encoding",
  "encoding.question": "{file} does not name its encoding. Which line reads right?",
  "encoding.prompt": "Its number, or another encoding's name (Enter skips):",
  "encoding.other": "None of these: name the encoding…",
  "encoding.name": "Encoding:",
  "encoding.later": "Not now",
  "error.undecodedPassword":
    'The password "{password}" cannot be checked until the file\'s encoding is known. Name it, as in --encoding windows-1250.',
  "error.undecodedPassword.remedy":
    "Or open the file on a terminal, and pick the line that reads right.",
  "error.undecodedPack":
    "Some text in the pack {pack} is not UTF-8, and is left out. Add its file again, with --encoding.",
  "error.undecodedPack.remedy": "As in: kirako plugin add FILE --encoding windows-1250 --replace",
  "error.wrongEncoding": "Some letters are not {encoding}. Name another encoding with --encoding.",
  "error.wrongEncoding.remedy": "If the rest reads right, mend this line in a text editor.",
  "error.damagedText":
    "The file says that its encoding is {encoding}, but some letters here are not.",
  "error.damagedText.remedy": "Mend this line in a text editor, or download the file again.",
  "error.undecoded":
    "Some letters are not UTF-8, and cannot be read yet. Name the encoding, as in --encoding windows-1250.",
  "error.undecoded.remedy":
    "Try windows-1250 for Central Europe, windows-1252 for Western, windows-1251 for Cyrillic.",
  "error.unknownEncoding": 'There is no encoding called "{name}".',
  "error.unknownEncoding.remedy":
    "Use a name that browsers know, such as windows-1250, iso-8859-2 or shift_jis.",
} satisfies Catalog;
