#include "base/rational.h"

/* GMP's conversion is built for long numbers, and nearly all of ours are short. */
void buffer_add_magnitude(struct buffer *buffer, mpz_srcptr integer)
{
    if (integer_words(integer) <= 1) {
        buffer_add_count(buffer, integer_word(integer, 0));
    } else if (buffer_reserve(buffer, mpz_sizeinbase(integer, 10))) {
        mpz_t magnitude;
        mpz_roinit_n(magnitude, mpz_limbs_read(integer), (mp_size_t)mpz_size(integer));
        buffer->length += strlen(mpz_get_str(buffer->bytes + buffer->length, 10, magnitude));
    }
}

void buffer_add_rational(struct buffer *buffer, mpq_srcptr number)
{
    if (mpq_sgn(number) < 0)
        buffer_add_char(buffer, '-');
    buffer_add_magnitude(buffer, mpq_numref(number));
    if (!rational_is_whole(number)) {
        buffer_add_char(buffer, '/');
        buffer_add_magnitude(buffer, mpq_denref(number));
    }
}

static void copy_integer(mpz_ptr copy, mp_limb_t *limbs, mpz_srcptr integer)
{
    const int size = (int)mpz_size(integer);
    for (int i = 0; i < size; i++)
        limbs[i] = mpz_getlimbn(integer, i);
    const mpz_t view = MPZ_ROINIT_N(limbs, mpz_sgn(integer) * size);
    *copy = *view;
}

mpq_srcptr arena_copy_rational(struct arena *arena, mpq_srcptr number)
{
    const size_t above = mpz_size(mpq_numref(number));
    const size_t below = mpz_size(mpq_denref(number));
    struct {
        mpq_t number;
        mp_limb_t limbs[];
    } *copy = arena_take(arena, sizeof *copy + (above + below) * sizeof(mp_limb_t));
    if (!copy)
        return NULL;
    copy_integer(mpq_numref(copy->number), copy->limbs, mpq_numref(number));
    copy_integer(mpq_denref(copy->number), copy->limbs + above, mpq_denref(number));
    return copy->number;
}
