#include "model/primes/divisor-table.h"

#include "base/arithmetic/digits.h"

YkDivisorTable yk_divisor_table(guint64 number, const YkFactors *factors) {
  const guint rows = factors->count > 1 ? factors->at[0].exponent + 1 : 1;
  return (YkDivisorTable){number, *factors, rows, yk_factors_divisor_count(factors) / rows};
}

/* The cell's place, counted down the columns, has the exponents as its digits. */
guint64 yk_divisor_table_at(const YkDivisorTable *table, guint row, guint column) {
  guint place = column * table->rows + row;
  guint64 divisor = 1;
  for (guint i = 0; i < table->factors.count; i++) {
    const guint choices = table->factors.at[i].exponent + 1;
    for (guint k = 0; k < place % choices; k++)
      divisor *= table->factors.at[i].prime;
    place /= choices;
  }
  return divisor;
}

guint yk_divisor_table_cells_drawn(const YkDivisorTable *table) {
  return table->rows <= YK_MOST_DIVISOR_ROWS && table->columns <= YK_MOST_DIVISOR_COLUMNS
             ? table->rows * table->columns
             : 0;
}

char *yk_divisor_count_text(const YkFactors *factors) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < factors->count; i++)
    g_string_append_printf(text, factors->count > 1 ? "(%u + 1) %s " : "%u + 1 %s ",
                           factors->at[i].exponent, i + 1 < factors->count ? "×" : "=");
  g_string_append(text, yk_digits(yk_factors_divisor_count(factors)).text);
  return g_string_free(text, FALSE);
}
