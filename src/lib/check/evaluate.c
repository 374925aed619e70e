#include "lib/check/evaluate.h"

void evaluator_for_each_rational(struct evaluator *evaluator, void (*action)(mpq_ptr))
{
    program_for_each_rational(&evaluator->program, action);
    for (size_t i = 0; i < MOST_LITERALS; i++)
        action(evaluator->results[i]);
    action(evaluator->forbidden);
}

mpq_srcptr evaluator_run(struct evaluator *evaluator, const struct rules *rules)
{
    mpq_srcptr *below = evaluator->below;
    mpq_srcptr top = NULL;
    size_t depth = 0;
    evaluator->breaks_rule = false;
    for (size_t i = 0; i < evaluator->program.length; i++) {
        const struct instruction *instruction = &evaluator->program.instructions[i];
        if (evaluator->reading.absorbed[i])
            continue;
        if (instruction->kind == INSTRUCTION_PUSH) {
            below[depth++] = top;
            top = evaluator->reading.numbers[i];
            assert(top);
            evaluator->refused = 0;
            if (evaluator->reading.is_written[i] && !rules_bound_allows(rules, top))
                return NULL;
            continue;
        }
        assert(depth > (instruction->kind == INSTRUCTION_APPLY));
        depth -= instruction->kind == INSTRUCTION_APPLY;
        mpq_ptr result = evaluator->results[depth - 1];
        evaluator->refused = instruction->op;
        if (instruction->kind == INSTRUCTION_NEGATE)
            mpq_neg(result, top);
        else if (!operator_apply(result, instruction->op,
                                 instruction->kind == INSTRUCTION_APPLY ? below[depth] : top, top))
            return NULL;
        evaluator->refused = 0;
        if (instruction->kind != INSTRUCTION_NEGATE && !rules_bound_allows(rules, result))
            return NULL;
        top = result;
        if (!evaluator->breaks_rule && !rules_allow_card(rules, result)) {
            evaluator->breaks_rule = true;
            mpq_set(evaluator->forbidden, result);
        }
    }
    return top;
}

mpq_srcptr evaluator_plain_value(struct evaluator *evaluator, struct span text,
                                 const struct rules *rules)
{
    const struct program *program = &evaluator->program;
    if (parse_expression(&evaluator->program, text, rules, &evaluator->message) ||
        program->too_many_numbers || program->foreign_operator.start)
        return NULL;
    for (size_t i = 0; i < program->length; i++) {
        const struct literal *literal = program->instructions[i].literal;
        if (literal && literal->too_long)
            return NULL;
        evaluator->reading.numbers[i] = literal ? literal->value : NULL;
    }
    return evaluator_run(evaluator, rules);
}
