import type { Catalog } from "../../../core/api/mod.ts";

export default {
  "flag.board": "generate for this board: {choices}",
  "flag.pieces": "generate for this toy: {choices}",
  "cli.generate.difficulty": "from 1 to 5 (3); with 1-5 the levels grow harder",
  "error.unknownOption": '--{flag} cannot be "{name}".',
  "error.unknownOption.remedy": "Choose one of these: {choices}",
  "error.noSuchOption": "The game {game} has no choice of --{flag}.",
  "error.noSuchOption.remedy": "Leave that option out.",
  "error.seedAndOptions": 'The seed "{seed}" is for another board or other pieces.',
  "error.seedAndOptions.remedy": "Leave out --board and --pieces, or take {prefix} off the seed.",
} satisfies Catalog;
