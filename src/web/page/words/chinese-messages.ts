// The library's messages, by their English templates. $1 stands for the first argument, and so on.

import { fillIn, type Message } from "../../engine/types";

const MESSAGES: Record<string, string> = {
  "one %s is not used": "还有一个 $1 没有用到",
  "%s of the %ss are not used": "还有 $1 个 $2 没有用到",
  "a step with %s has no rational result": "有一步 $1 运算得不到有理数",
  "a step with %s is too large to work out": "有一步 $1 运算的结果太大，无法计算",
  "a step with %s on an irrational number cannot be worked out exactly": "有一步对无理数做 $1 运算，无法精确计算",
  "it makes an irrational number, not %s": "结果是无理数，不是 $1",
  "%s is irrational, so write it inside the step that uses it": "$1 是无理数，请把它写在用到它的那一步里",
  "0^0 has no value under these rules": "在这套规则下 0^0 没有值",
  "these rules allow no minus sign before a term": "这套规则不允许在一项前面加负号",
  "the answer is nested more than %s deep": "括号嵌套超过了 $1 层",
  "%s is a second answer": "$1 是第二个答案",
  "%s is not the only answer": "$1 不是唯一的答案",
  "%s is above the bound of %s, which --max sets": "$1 超过了上限 $2",
  "the rules allow no fractions, but the puzzle has %s": "规则不许出现分数，但题目里有 $1",
  "the rules allow no negatives, but the puzzle has %s": "规则不许出现负数，但题目里有 $1",
  "it makes %s, not %s": "结果是 $1，不是 $2",
  "step %s makes %s, not %s": "第 $1 步的结果是 $2，不是 $3",
  "%s is not used": "$1 没有用到",
  "%s is used too often": "$1 用的次数太多",
  "%s is not in the hand": "题目里没有 $1",
  "%s is out of order": "$1 的顺序不对",
  "there are far more numbers than the hand has": "用到的数比题目给的多得多",
  "a divisor comes to 0": "除数不能是 0",
  "a step makes %s, but the rules allow no fractions": "有一步得到 $1，但规则不许出现分数",
  "a step makes %s, but the rules allow no negatives": "有一步得到 $1，但规则不许出现负数",
  "a step passes the bound of %s": "有一步超过了上限 $1",
  "%s is not one of %s": "只能用 $2，不能用 $1",
  "the hand has a solution": "这道题有解",
  "the answer is empty": "答案是空的",
  "it gives an answer, and says that there is none": "既给了答案，又说无解",
  "it does not plainly say that there is no solution": "没有明确说无解",
  "expected a number, but found the end": "算式不完整，末尾缺少一个数",
  "expected a number, but found %s": "这里应该是数，却是 $1",
  "expected an operator, but found %s": "这里应该是运算符号，却是 $1",
  "%s is not a number, an operator or a bracket": "$1 不是数、运算符号或括号",
  "%s is never closed": "括号 $1 没有闭合",
  "%s closes nothing": "$1 没有对应的左括号",
  "%s closes another kind of bracket": "$1 与左括号不配对",
  "a product without its sign is ambiguous after a division; put * before %s":
    "除法后省略乘号有歧义，请在 $1 前加上乘号",
  "the step %s has no result": "步骤 $1 没有写结果",
  "%s cannot be worked out": "$1 无法计算",
  "%s has a decimal comma or a thousands mark; write 3.5 or 1000": "$1 含有逗号，请写成 3.5 或 1000 的形式",
  "there are no numbers": "请输入数字",
  "a hand has %s to %s numbers, not %s": "需要 $1 至 $2 个数，现在是 $3 个",
  "%s is not a number or a card": "$1 不是数字或扑克牌",
  "%s is a joker, which has no value; give the number it stands for": "$1 是王牌，请写出它代表的数",
  "%s has more than %s digits": "$1 超过了 $2 位",
  "%s divides by zero": "$1 的分母是零",
  "%s has an exponent and may have been rounded; write it in full": "$1 含有指数，可能已被舍入，请写出完整的数",
  "%s must be followed by one target": "$1 后面须跟一个目标",
  "%s has an empty cell between its numbers": "$1 的数字之间有空项",
  "%s has no separator between its numbers": "$1 的数字之间缺少分隔",
  "%s is ambiguous: brackets or quotes group only some of the numbers; give one hand a line":
    "$1 有歧义，请统一用空格分隔各个数",
  "%s is ambiguous: it could be one number with a thousands separator; write it without, or separate all the numbers in one way":
    "$1 有歧义，请统一用空格分隔各个数",
  "%s is ambiguous: the brackets could mean a negative number": "$1 有歧义，请统一用空格分隔各个数",
  "%s is ambiguous: the comma could be a decimal comma; write a point, or separate all the numbers in one way":
    "$1 有歧义，请统一用空格分隔各个数",
  "a bracket or a quote is not matched": "括号或引号不配对",
  "the operators must be some of %s, not %s": "请至少选择一种运算",
  "points make fractions, and the rules allow none": "小数点会产生分数，与“不许出现分数”冲突",
  "joins and points need whole cards that are not negative, but the hand has %s":
    "拼数和小数点只适用于非负整数，但题目里有 $1",
  "there is no such puzzle": "没有这样的题目",
  "there is only one such puzzle": "这样的题目只有一道",
  "there are only %s such puzzles": "这样的题目只有 $1 道",
  "gave up after %s puzzles, as none of the next %s was of the kind asked for": "这样的题目太少见，只找到 $1 道",
};

/** A message that is not listed stays in English. */
export function translate(message: Message): string {
  const known = MESSAGES[message.template]?.replace(/\$(\d)/g, (_, place) => message.given[Number(place) - 1] ?? "");
  return `${known ?? fillIn(message)}。`;
}
