/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-encoding.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

GString *
fanqi_decode(const char *data, gsize length, char **guess)
{
  UErrorCode status = U_ZERO_ERROR;
  UCharsetDetector *detector = ucsdet_open(&status);
  /* No byte of any encoding needs more than three in UTF-8. */
  GString *text = g_string_set_size(g_string_new(NULL), 3 * length);
  const UCharsetMatch *match;
  int size = 0;

  ucsdet_setText(detector, data, (int32_t)length, &status);
  match = ucsdet_detect(detector, &status);
  if (match) {
    const char *encoding = ucsdet_getName(match, &status);

    if (!ucnv_detectUnicodeSignature(data, (int32_t)length, NULL, &status))
      *guess = g_strdup(encoding);
    size = ucnv_convert("UTF-8", encoding, text->str, (int32_t)text->len, data, (int32_t)length,
                        &status);
  }
  ucsdet_close(detector);
  return g_string_truncate(text, U_SUCCESS(status) ? size : 0);
}
