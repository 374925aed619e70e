/* The textbook solver that tf24 is timed against: join any two numbers, in doubles, and recurse. */
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

enum { CARDS = 4, TARGET = 24 };

static const double epsilon = 1e-9;

static bool solves(const double *numbers, int count);

static bool solves_by_joining(const double *numbers, int count, int left, int right)
{
    double rest[CARDS];
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (i != left && i != right)
            rest[kept++] = numbers[i];
    const double a = numbers[left];
    const double b = numbers[right];
    const double results[] = {a + b, a - b, a * b, a / b};
    for (int op = 0; op < (fabs(b) < epsilon ? 3 : 4); op++) {
        rest[kept] = results[op];
        if (solves(rest, kept + 1))
            return true;
    }
    return false;
}

static bool solves(const double *numbers, int count)
{
    if (count == 1)
        return fabs(numbers[0] - TARGET) < epsilon;
    for (int left = 0; left < count; left++)
        for (int right = 0; right < count; right++)
            if (left != right && solves_by_joining(numbers, count, left, right))
                return true;
    return false;
}

int main(void)
{
    double hand[CARDS];
    /* NOLINTNEXTLINE(cert-err34-c): the exercise reads with scanf, so the baseline does too. */
    while (scanf("%lf %lf %lf %lf", &hand[0], &hand[1], &hand[2], &hand[3]) == CARDS)
        puts(solves(hand, CARDS) ? "yes" : "no");
    return 0;
}
