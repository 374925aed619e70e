// The library explains in English. Each … here stands for a number or a quotation, which carries over.

const MESSAGES: [english: string, chinese: string][] = [
  ["it makes …, not …", "结果是 $1，不是 $2"],
  ["step … makes …, not …", "第 $1 步的结果是 $2，不是 $3"],
  ["… is not used", "$1 没有用到"],
  ["… is used too often", "$1 用的次数太多"],
  ["… is not in the hand", "题目里没有 $1"],
  ["… is out of order", "$1 的顺序不对"],
  ["there are far more numbers than the hand has", "用到的数比题目给的多得多"],
  ["there are far more steps than the hand allows", "步骤太多"],
  ["a divisor comes to 0", "除数不能是 0"],
  ["a step makes …, but the rules allow no fractions", "有一步得到 $1，但规则不许出现分数"],
  ["a step makes …, but the rules allow no negative…", "有一步得到 $1，但规则不许出现负数"],
  ["a step with … has no rational result within the bound of …", "有一步 $1 运算得不到 $2 以内的有理数"],
  ["a step passes the bound of …", "有一步超过了上限 $1"],
  ["the rules do not allow …", "规则不允许使用 $1"],
  ["… is not one of …", "只能用 $2，不能用 $1"],
  ["here a minus sign before a term must belong to a negative card", "这里的负号只能属于负数牌"],
  ["the hand has a solution", "这道题有解"],
  ["the answer is empty", "答案是空的"],
  ["it gives an answer, and says that there is none", "既给了答案，又说无解"],
  ["it does not plainly say that there is no solution", "没有明确说无解"],
  ["expected a number, but found the end", "算式不完整，末尾缺少一个数"],
  ["expected a number, but found …", "这里应该是数，却是 $1"],
  ["expected an operator, but found …", "这里应该是运算符号，却是 $1"],
  ["… is not a number, an operator or a bracket", "$1 不是数、运算符号或括号"],
  ["… is not text", "$1 不是文字"],
  ["… is never closed", "括号 $1 没有闭合"],
  ["… closes nothing", "$1 没有对应的左括号"],
  ["… closes another kind of bracket", "$1 与左括号不配对"],
  ["brackets are nested more than … deep", "括号嵌套超过了 $1 层"],
  [
    "a product without its sign is ambiguous after a division; put * before …",
    "除法后省略乘号有歧义，请在 $1 前加上乘号",
  ],
  ["the step … has no result", "步骤 $1 没有写结果"],
  ["the step … must end in its result", "步骤 $1 须以结果结尾"],
  ["… cannot be worked out", "$1 无法计算"],
  ["… has a decimal comma or a thousands mark; …", "$1 含有逗号，请写成 3.5 或 1000 的形式"],

  ["there are no numbers", "请输入数字"],
  ["a hand has … to … numbers, not …", "需要 $1 至 $2 个数，现在是 $3 个"],
  ["… is not a number or a card", "$1 不是数字或扑克牌"],
  ["… is a joker, …", "$1 是王牌，请写出它代表的数"],
  ["… has more than … digits", "$1 超过了 $2 位"],
  ["… divides by zero", "$1 的分母是零"],
  ["… has an exponent and may have been rounded; …", "$1 含有指数，可能已被舍入，请写出完整的数"],
  ["… must be followed by one target", "$1 后面须跟一个目标"],
  ["… has an empty cell between its numbers", "$1 的数字之间有空项"],
  ["… has no separator between its numbers", "$1 的数字之间缺少分隔"],
  ["… is ambiguous: …", "$1 有歧义，请统一用空格分隔各个数"],
  ["a bracket or a quote is not matched", "括号或引号不配对"],
  ["the operators must be some of …", "请至少选择一种运算"],
  ["the rules allow no fractions, but the … … …", "规则不许出现分数，但题目里有 $3"],
  ["the rules allow no negative…, but the … … …", "规则不许出现负数，但题目里有 $4"],
  ["points make fractions, and the rules allow none", "小数点会产生分数，与“不许出现分数”冲突"],
  ["joins and points need …, but the hand has …", "拼数和小数点只适用于非负整数，但题目里有 $2"],
  ["there are only … such puzzles", "这样的题目只有 $1 道"],
  ["gave up after … puzzles, …", "这样的题目太少见，只找到 $1 道"],
];

const PATTERNS = MESSAGES.map(([english, chinese]): [RegExp, string] => [
  new RegExp(`^${english.replace("*", "\\*").replaceAll("…", "(.*?)")}$`, "s"),
  chinese,
]);

/** A message that is not listed stays in English. */
export function translate(message: string): string {
  const known = PATTERNS.find(([pattern]) => pattern.test(message));
  return `${known ? message.replace(...known) : message}。`;
}
