import type { Invocation, Subcommand } from "../cli/subcommand.ts";
import { runSession } from "../session/input_loops.ts";
import { type Routes, Session } from "../session/session.ts";
import { chooseRenderer } from "./global_flags.ts";

const ROUTES: Routes = {
  home: async (session) => (await import("./launcher.ts")).showLauncher(session),
  edit: async (session, game, copy) =>
    (await import("../editor/editor_screen.ts")).editNew(session, game, copy),
  openPaste: async (session, text) =>
    (await import("../library/start_play.ts")).openPasted(session, text),
};

/** The session has no screen yet, so its caller pushes one. */
export function openSession({ runtime, values }: Invocation): Session {
  return new Session(runtime, chooseRenderer(runtime, values.renderer), ROUTES);
}

export const launch: Subcommand = async (invocation) => {
  const session = openSession(invocation);
  await session.routes.home(session);
  return runSession(session);
};
