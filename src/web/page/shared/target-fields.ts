import { USUAL_TARGET } from "../../engine/types";
import { field, textInput } from "./fields";

/** One target or, with its second field filled in, a range. */
export class TargetFields {
  private readonly from = textInput({ name: "target", value: USUAL_TARGET, required: true });
  private readonly to = textInput({ name: "last", placeholder: (w) => w.optional });

  readonly fields = [field((w) => w.target, this.from, "narrow"), field((w) => w.upTo, this.to, "narrow")];

  get first(): string {
    return this.value.split("..")[0] ?? "";
  }

  get isRange(): boolean {
    return this.value.includes("..");
  }

  /** As the program's --target takes it. Full-width digits and the minus sign become plain ones. */
  get value(): string {
    const text = [this.from.value.trim(), this.to.value.trim()].filter(Boolean).join("..");
    return text.includes("..") ? text.normalize("NFKC").replace(/[−–]/g, "-") : text;
  }

  set value(text: string) {
    const [first = "", ...last] = text.split("..");
    [this.from.value, this.to.value] = [first, last.join("..")];
  }
}
