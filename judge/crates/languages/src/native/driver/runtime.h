/* What the C and C++ glue sees of the runtime. It comes before the solution, out of reach of its macros,
   and includes nothing, so that a missing #include fails as it does on the site. */

typedef __SIZE_TYPE__ judge_size_;

/* The letter is b(ool), c(har), i(nt), u(nsigned), f(loat), s(tring), v(oid) or ? for anything else. */
typedef struct {
    char letter;
    int bytes;
} judge_leaf_;

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

void judge_serve_(void (*call)(void));

int judge_is_describing_(void);
void judge_describe_leaf_(judge_leaf_ leaf);

/* Returns the number of items. */
judge_size_ judge_open_list_(void);
void judge_close_list_(void);
const char *judge_read_text_(judge_size_ *length);
void judge_read_leaf_(judge_leaf_ leaf, void *into);
/* Reads `depth` levels of C arrays, and notes the length at each level. */
void *judge_read_array_(judge_leaf_ leaf, int depth, judge_size_ *lengths);
/* Copies separate rows into one block, for a parameter such as `int a[][2]`. */
void *judge_join_rows_(void *rows, judge_leaf_ leaf, const judge_size_ *lengths, judge_size_ width);

void judge_begin_call_(void);
void judge_end_call_(void);

void judge_write_(const char *text);
void judge_write_text_(const char *text, judge_size_ length);
void judge_write_leaf_(judge_leaf_ leaf, const void *from);
/* Takes the lengths from the shape that ends the request. */
void judge_write_array_(judge_leaf_ leaf, int depth, const void *array);
/* Sends what was written, as a result or as the name of a type that cannot be one. */
void judge_reply_(int is_supported);
void judge_end_description_(void);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
