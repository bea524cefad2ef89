import type { Catalog } from "../../../core/api/mod.ts";

export default {
  "cli.picture": "write a level as a PNG, or its solution as a GIF",
  "flag.output": "the file to write",
  "picture.level": "{level} is now in {file}.",
  "picture.moves": "{level}, with {moves}, is now in {file}.",
  "error.pictureOutput": "A picture needs a file whose name ends in .png or .gif.",
  "error.pictureOutput.remedy": "Add --output level.png, or --output solution.gif.",
  "error.pictureOfOne": "A picture shows one level, and --level names several.",
  "error.pictureOfOne.remedy": "Pick one with --level N.",
  "error.pictureMoves": "These moves cannot be shown: {cause}",
  "error.pictureMoves.remedy": "Check that they are for this level.",
  "error.pictureNoSolution": "No solution of this level is known, and none was found in time.",
  "error.pictureNoSolution.remedy": "Give one with --moves, or allow more with --time-limit.",
  "error.pictureUnsolvable": "This level has no solution to show.",
  "error.pictureUnsolvable.remedy": "Write it as a .png, or give some --moves.",
  "error.pictureTooLong": "These are {count} moves, and a GIF of this level can hold {most}.",
  "error.pictureTooLong.remedy": "Give fewer with --moves.",
  "error.pictureImpossible": "This game's board has signs that only text can show.",
  "error.pictureImpossible.remedy": "Play it with --renderer plain, and copy the board from there.",

  "plugin.skinUse":
    "To see the skin, choose the theme {theme} in Settings, or use --theme {theme}.",
  "error.skinNotPng": "A skin has to be a PNG, and this is not one.",
  "error.skinNotPng.remedy": "Open it in a paint program, and save it as PNG.",
  "error.skinDamaged": "This PNG is damaged or cut short.",
  "error.skinDamaged.remedy": "Download it again, or save it anew from a paint program.",
  "error.skinInterlaced": "An interlaced PNG of 16 colours or fewer cannot be read.",
  "error.skinInterlaced.remedy": "Save it anew from a paint program, without interlacing.",
  "error.skinSize": "This picture is {size} pixels, which does not part into a skin's tiles.",
  "error.skinSize.remedy":
    "A skin is 4 square tiles wide and 4 or more high, such as 256×256 or 256×384.",
  "error.skinTooLarge": "This picture is {size} pixels, and a skin can be {most} at most.",
  "error.skinTooLarge.remedy": "Scale it down. Tiles of 128 pixels are plenty.",
  "error.skinSkipped": "The skin of {plugin} is not used: {cause}",
  "error.skinSkipped.remedy": "Add the skin again with kirako plugin add.",
} satisfies Catalog;
