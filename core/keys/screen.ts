import { keyName, message, type Text } from "../api/mod.ts";
import { listText } from "../language/phrases.ts";
import { Menu, type MenuItem } from "../session/menu.ts";
import type { Screen } from "../session/screen.ts";
import type { Session } from "../session/session.ts";
import { bind, LINE } from "./actions.ts";
import type { BoundKeys } from "./keymap.ts";
import { applyPreset, bindingText, clashesOf, isKept, rebind } from "./rebinding.ts";

export async function showKeySettings(session: Session): Promise<void> {
  const { runtime } = session;
  await runtime.registry.loadGames();
  await runtime.registry.loadCode("commands");
  const presetItem = (preset: string): MenuItem => ({
    label: message(`keys.preset.${preset}`),
    word: preset,
    choose() {
      for (const line of applyPreset(runtime, preset)) session.say(line, "good");
    },
  });
  const resetItem: MenuItem = {
    label: message("keys.reset"),
    word: "reset",
    choose() {
      runtime.settings.change({ keys: undefined });
      session.say(message("keys.resetDone"), "good");
    },
  };
  const bindingItem = (binding: BoundKeys): MenuItem => ({
    label: bindingText(runtime, binding),
    detail: keysText(binding),
    choose: () => session.push(keyQuestion(session, menu, binding)),
  });
  const menu: Menu = new Menu(session, () => ({
    screen: "keys",
    title: [message("launcher.settings"), message("keys.title")],
    items: [
      presetItem("qwerty"),
      presetItem("azerty"),
      ...runtime.keymap.all().map(bindingItem),
      resetItem,
    ],
  }));
  session.push(menu);
}

/** A key that is in use is named first, and moves if it is pressed again. */
function keyQuestion(session: Session, behind: Screen, binding: BoundKeys): Screen {
  const { runtime } = session;
  let contested: { key: string; text: Text } | undefined;
  const screen: Screen = {
    isTyping: true,
    view: () => ({
      ...behind.view(),
      dialog: {
        title: message("keys.title"),
        lines: [bindingText(runtime, binding), "", contested?.text ?? message("keys.press")],
      },
    }),
    actions: () => [bind(LINE.cancel, () => session.remove(screen))],
    type(key) {
      runtime.settings.refreshKeys();
      const [clash] = clashesOf(runtime.keymap, binding.name, key);
      if (clash && !isKept(clash, key) && contested?.key !== key) {
        const params = { key: keyName(key), help: bindingText(runtime, clash) };
        contested = { key, text: message("keys.clash", params) };
        return;
      }
      rebind(runtime, binding, [key], { takeOver: true });
      session.remove(screen);
    },
    print: () => session.say(message("keys.useCommand", { action: binding.name })),
  };
  return screen;
}

function keysText({ keys }: BoundKeys): Text {
  return keys.length > 0 ? listText(keys.map(keyName), "text.words") : message("keys.none");
}
