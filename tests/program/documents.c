/* Holds the documents, the completion and the installation to the program. */
#include "../support/shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

SUITE_WITH_SHELL(documents);

struct example {
    struct buffer command;
    struct buffer output;
    unsigned run;
};

/* "$ cat FILE" introduces a file, unless an earlier example has made it. */
static void finish(struct example *example)
{
    const char *command = buffer_text(&example->command);
    if (strncmp(command, "cat ", 4) == 0 && !strchr(command + 4, ' ') &&
        access(command + 4, F_OK) != 0) {
        write_file(command + 4, buffer_text(&example->output));
    } else if (*command) {
        struct buffer merged = {0};
        buffer_printf(&merged, "{ %s\n} 2>&1", command);
        const char *found = shell(buffer_text(&merged)).out;
        cr_expect_str_eq(found, buffer_text(&example->output), "$ %s\n%s", command, found);
        example->run++;
        buffer_free(&merged);
    }
    buffer_clear(&example->command);
    buffer_clear(&example->output);
}

/* Examples are the lines from a "$ " on; other lines must come as "END". */
static void run_examples(const char *extractor, unsigned fewest)
{
    char *text = strdup(shell(extractor).out);
    struct example example = {0};
    for (char *line = text, *end; line && (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        if (strncmp(line, "$ ", 2) == 0 || strcmp(line, "END") == 0)
            finish(&example);
        if (strncmp(line, "$ ", 2) == 0)
            buffer_add_text(&example.command, line + 2);
        else if (span_ends_with(span_of(buffer_text(&example.command)), "\\"))
            buffer_printf(&example.command, "\n%s", line);
        else if (example.command.length > 0)
            buffer_printf(&example.output, "%s\n", line);
    }
    finish(&example);
    cr_assert_geq(example.run, fewest);
    buffer_free(&example.command);
    buffer_free(&example.output);
    free(text);
}

#define MANUAL_EXAMPLES(page)                                                                      \
    "sed -n -e 's/^\\.Ed/END/' -e 's/\\\\&//g; s/\\\\e/\\\\/g; p' \"$SOURCE\"/man/" page

Test(documents, examples_in_the_readme)
{
    run_examples("sed -e '/^    /!s/.*/END/' -e 's/^    //' \"$SOURCE/README\"", 7);
}

Test(documents, examples_in_the_manual)
{
    run_examples(MANUAL_EXAMPLES("*.[157]"), 20);
}

#ifdef CAN_LOAD_STAGED_LIBRARY
Test(documents, examples_for_the_installed_library)
{
    use_staged_library();
    run_examples(MANUAL_EXAMPLES("libtf24.3"), 2);
}

Test(documents, the_libraries_export_just_what_the_header_declares)
{
    expect("grep -o 'tf24_[a-z_]*(' \"$SOURCE/src/tf24.h\" | tr -d '(' | grep -v _callback |"
           "sort -u >declared; find \"$STAGE$LIBDIR\" -name libtf24.so -o -name libtf24.a | while "
           "read -r library; do"
           " nm -g --defined-only \"$library\" | awk 'NF == 3 { print $3 }' |"
           " grep -v get_pc_thunk | sort | diff declared - && echo same; done | uniq;"
           "while read -r name; do grep -q \"$name(\" \"$SOURCE/man/libtf24.3\" || echo $name; done"
           " <declared; grep -c '^tf24_solve$' declared",
           0, "same\n1\n", "");
}
#endif

Test(documents, the_installed_program_runs)
{
    expect("\"$STAGE$BINDIR/tf24\" -s 4 6", 0, "yes 4*6\n", "");
}

#define OPTIONS_IN "| grep -o -e '--[a-z][a-z-]*' | sort -u"
#define COMPLETE(words)                                                                            \
    "bash -c '. \"$SOURCE/src/cli/completion/tf24\"; COMP_WORDS=(tf24 \"$@\"); COMP_CWORD=$#; "    \
    "_tf24;"                                                                                       \
    "printf \"%s\\n\" \"${COMPREPLY[@]}\"' bash " words

Test(documents, options_agree_everywhere)
{
    expect("for c in solve check moves reach rate deal census play; do"
           "  (tf24 $c --help | grep '^  *-'; echo --help --version) " OPTIONS_IN
           " >$c.options;" COMPLETE(
               "$c --") "| sort | diff $c.options -; done; sort -u *.options >all; wc -l <all;"
                        "cat \"$SOURCE\"/man/*.[157] | grep '^.It' | grep -o 'Fl -[a-z-]*' | sed "
                        "'s/Fl /-/' | "
                        "sort -u | diff all -",
           0, "60\n", "");
    expect(
        COMPLETE("c") ";" COMPLETE("--style m") ";" COMPLETE("--level = h") ";" COMPLETE("-f al"),
        0, "check\ncensus\nminimal\nhard\nall\n", "");
}
