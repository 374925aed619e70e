// Puts a message of the library into the page's own words. In those, $1 stands for the first argument, and so on.

import { fillIn, type Message } from "../../engine/types";

/** The library lists operators as they are typed, and negation by a letter. */
function withSigns({ template, given }: Message): Message {
  if (template !== "%s is not one of %s") return { template, given };
  const [found = "", allowed = ""] = given;
  return { template, given: [found, allowed.replace(/ ?\bn\b/, "").replace("sqrt", "√")] };
}

/** A message that is not listed stays as it is. */
export function reword(message: Message, wordings: Record<string, string>): string {
  const { template, given } = withSigns(message);
  return (
    wordings[template]?.replace(/\$(\d)/g, (_, place) => given[Number(place) - 1] ?? "") ?? fillIn({ template, given })
  );
}
