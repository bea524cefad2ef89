import { message } from "../api/mod.ts";
import { problemText } from "../language/phrases.ts";
import { ask } from "../session/dialogs.ts";
import { Menu, type MenuItem } from "../session/menu.ts";
import type { Session } from "../session/session.ts";
import { hasUndecoded, type MergedCollection } from "./collection.ts";
import { Course } from "./course.ts";
import { encodingNamed, samplesOf, type Undecoded, undecodedProblem } from "./encoding.ts";

/**
 * Goes on with the course once the text that `used` picks is decoded, reading its file again if the
 * encoding had to be asked for. Without an answer it names the cause, and calls `otherwise`.
 */
export function withEncoding(
  session: Session,
  course: Course,
  used: (collection: MergedCollection) => unknown,
  then: (course: Course) => void | Promise<void>,
  otherwise?: () => void | Promise<void>,
): void | Promise<void> {
  const { game, source, asRead } = course, { undecoded } = asRead;
  if (!undecoded || !hasUndecoded(used(asRead))) return then(course);
  const reopen = async (encoding: string): Promise<void> => {
    const path = source.kind === "path" ? source.path : undefined;
    const again = await Course.open(session.runtime, game, path, encoding);
    return withEncoding(session, again, used, then, otherwise);
  };
  return chooseEncoding(session, undecoded, reopen, otherwise);
}

/** Shows one of the file's lines in the likely encodings. A script is told the cause instead. */
export function chooseEncoding(
  session: Session,
  undecoded: Undecoded,
  answer: (encoding: string) => void | Promise<void>,
  otherwise?: () => void | Promise<void>,
): void | Promise<void> {
  const decline = async (): Promise<void> => {
    await otherwise?.();
    session.say(problemText(undecodedProblem(undecoded)), "bad");
  };
  const readings = session.canAsk ? samplesOf(undecoded) : [];
  if (readings.length === 0) return decline();
  const leaveFor = (next: () => void | Promise<void>) => (): void | Promise<void> => {
    session.remove(menu);
    return next();
  };
  const named = (name: string): void | Promise<void> => {
    const encoding = encodingNamed(name);
    if (encoding) return leaveFor(() => answer(encoding))();
    session.say(message("error.unknownEncoding", { name }), "bad");
  };
  const items: MenuItem[] = [
    ...readings.map(({ encoding, sample }) => ({
      label: sample,
      detail: encoding,
      word: encoding,
      choose: () => named(encoding),
    })),
    {
      label: message("encoding.other"),
      choose: () => ask(session, message("encoding.name"), "", named),
    },
    { label: message("encoding.later"), choose: leaveFor(decline) },
  ];
  const menu = new Menu(session, () => ({
    screen: "choice",
    title: [message("encoding.title")],
    description: message("encoding.question", { file: undecoded.file }),
    items,
  }));
  session.push(menu);
}
