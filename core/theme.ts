import type { Look, MarkKind, Role, Style, Surface } from "./look.ts";

/** Colours and pictures for a full-screen renderer. No colour can hide what shapes tell apart. */
export interface Theme {
  /** What `--theme` takes. The message `theme.ID` names it, if there is one. */
  readonly id: string;
  /** The theme that supplies what this one leaves out; by default the first one registered. */
  readonly extends?: string;
  /** Draw with ASCII characters only. */
  readonly ascii?: boolean;
  /** A style for each surface, role and mark. */
  readonly styles?: Readonly<Partial<Record<Surface | Role | MarkKind, Style>>>;
  /** Bead colours, reused in order when there are more pieces. */
  readonly palette?: readonly string[];
  /** Looks by the name of a role, or of a game's own look, whose fields these then replace. */
  readonly looks?: Readonly<Record<string, Look>>;
}
