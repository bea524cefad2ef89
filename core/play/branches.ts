import { type Message, message, type Text } from "../api/mod.ts";
import { Menu, type MenuItem } from "../session/menu.ts";
import type { Session } from "../session/session.ts";
import { isTip, type Standing, type TreeNode } from "./history.ts";
import type { LevelPlay } from "./level_play.ts";
import { scoresOf, scoresText } from "./moves.ts";

/** Lists the marks and the end of every line, the newest first, each with its scores and its board. */
export function showBranches(
  session: Session,
  play: Pick<LevelPlay, "match" | "go" | "title">,
): void {
  const { game, history } = play.match, { tree, here } = history;
  const tips = tree.nodes.filter((node) => node.length > 0 && isTip(node));
  if (tips.length === 0) return session.say(message("branches.none"));
  const present = tree.afterMoves(Infinity);
  const item = (node: TreeNode, label: Text, description: Message): MenuItem => {
    // A thousand branches open at once, since only the rows in view are worked out.
    let known: Standing | undefined;
    const standing = (): Standing => known ??= history.at(node);
    return {
      label,
      get detail() {
        return Object.values(scoresOf(game, standing().state, standing().moveCount)).join("/");
      },
      get badge() {
        const { state } = standing();
        if (game.isWon(state)) return node.attempt.help ? "assisted" : "solved";
        return game.warning?.(state) ? "invalid" : node === present ? "started" : undefined;
      },
      choose() {
        session.remove(menu);
        play.go(node);
      },
      preview() {
        const { state, moveCount } = standing(), { board } = game.view(state, { line: "" });
        const first = message("branches.scores", {
          scores: scoresText(game, scoresOf(game, state, moveCount)),
        });
        return {
          scene: { board, status: [] },
          description: message("text.sentences", { first, second: description }),
        };
      },
    };
  };
  const line = new Set<TreeNode>();
  for (let node: TreeNode | undefined = present; node; node = node.parent) line.add(node);
  const parting = (tip: TreeNode): Message => {
    if (tip === present) return message("branches.present", { move: here.length });
    if (tip.attempt !== here.attempt) return message("branches.otherAttempt");
    while (!line.has(tip)) tip = tip.parent!;
    return message("branches.parts", { move: tip.length });
  };
  const items = [
    ...[...tree.marks].map(([name, node]) => item(node, name, message("branches.mark"))),
    ...tips.map((tip, index) =>
      item(tip, message("branches.row", { number: index + 1 }), parting(tip))
    )
      .reverse(),
  ];
  const page = { screen: "branches", title: [...play.title(), message("branches.title")], items };
  const selected = tree.marks.size + Math.max(0, tips.toReversed().indexOf(present));
  const menu: Menu = new Menu(session, () => page, selected);
  session.push(menu);
}
