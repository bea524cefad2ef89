import { type Action, bind } from "../../keys/action.ts";
import { LOOK } from "../../keys/defaults/play.ts";
import type { Viewpoint } from "../../renderer.ts";
import type { Scene } from "../../scene.ts";

/** The player's viewpoint on a screen, and the keys that change it. */
export class Looking {
  viewpoint: Viewpoint = { turn: 0 };
  #hasPile = false;

  /** Notes what there is to look at. */
  at(scene: Scene): Viewpoint {
    this.#hasPile = scene.pile !== undefined;
    return this.viewpoint;
  }

  actions(): Action[] {
    const turn = (way: string): void => {
      this.viewpoint = { ...this.viewpoint, turn: this.viewpoint.turn + (way === "left" ? -1 : 1) };
    };
    return this.#hasPile ? [bind(LOOK.turn, turn)] : [];
  }
}
