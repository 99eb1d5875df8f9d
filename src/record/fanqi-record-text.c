/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-record-private.h"

#include <string.h>

#define REPLACEMENT 0xFFFD
#define BYTE_ORDER_MARK 0xFEFF

typedef struct {
  const guint8 *next;
  const guint8 *end;
  gboolean is_utf16;
  gboolean big_endian;
} Decoder;

/* Without a byte order mark, UTF-16 shows by the zero halves of its ASCII characters. */
static Decoder
detect_encoding(const guint8 *data, gsize length)
{
  Decoder decoder = { data, data + length, FALSE, FALSE };
  gsize halves[2] = { 0, 0 };

  for (gsize i = 0; i + 1 < length; i += 2) {
    halves[0] += data[i] == 0 && data[i + 1] != 0;
    halves[1] += data[i] != 0 && data[i + 1] == 0;
  }
  decoder.big_endian = halves[0] > halves[1];
  decoder.is_utf16 = halves[0] + halves[1] > length / 8;
  if (length >= 2 && (memcmp(data, "\xFE\xFF", 2) == 0 || memcmp(data, "\xFF\xFE", 2) == 0)) {
    decoder.big_endian = data[0] == 0xFE;
    decoder.is_utf16 = TRUE;
  }
  return decoder;
}

static gunichar
take_utf16_unit(Decoder *decoder)
{
  const guint8 *bytes = decoder->next;

  if (decoder->end - bytes < 2) {
    decoder->next = decoder->end;
    return BYTE_ORDER_MARK;
  }
  decoder->next += 2;
  return decoder->big_endian ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0];
}

static gunichar
take_utf16(Decoder *decoder)
{
  gunichar high = take_utf16_unit(decoder);
  Decoder ahead = *decoder;
  gunichar low = take_utf16_unit(&ahead);

  if ((high & 0xFC00) != 0xD800 || (low & 0xFC00) != 0xDC00)
    return high;
  *decoder = ahead;
  return 0x10000 + ((high & 0x3FF) << 10) + (low & 0x3FF);
}

static gunichar
take_utf8(Decoder *decoder)
{
  gunichar character = *decoder->next;

  if (character >= 0x80)
    character =
        g_utf8_get_char_validated((const char *)decoder->next, decoder->end - decoder->next);
  if (character < 0x80 || g_unichar_validate(character)) {
    decoder->next = (const guint8 *)g_utf8_next_char(decoder->next);
    return character;
  }

  /* Saved in a Western code page, a record differs from ASCII by these at most. */
  switch (*decoder->next++) {
  case 0x96:
  case 0x97:
    return '-';
  case 0xA0:
    return ' ';
  case 0xD7:
    return 'x';
  default:
    return REPLACEMENT;
  }
}

/* Returns 0 for a character that is to be dropped. */
static gunichar
fold(gunichar character)
{
  gunichar plain[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  if (character >= ' ' && character <= '~')
    return character;
  if (character == 0 || character == '\n' || character == '\r')
    return character;
  if (character == 0x85 || character == 0x2028 || character == 0x2029)
    return '\n';
  if (!g_unichar_validate(character))
    return REPLACEMENT;
  if (g_unichar_isspace(character) || g_unichar_iscntrl(character))
    return ' ';
  if (g_unichar_type(character) == G_UNICODE_FORMAT || character == 0xFE0F)
    return 0;
  if (g_unichar_type(character) == G_UNICODE_DASH_PUNCTUATION || g_utf8_strchr("−", -1, character))
    return '-';
  if (g_utf8_strchr("×✕✖⨯", -1, character))
    return 'x';
  if (g_utf8_strchr("。｡、", -1, character))
    return '.';
  if (g_unichar_fully_decompose(character, TRUE, plain, G_N_ELEMENTS(plain)) == 1 &&
      plain[0] < 0x80)
    return plain[0];
  return character;
}

char *
fanqi_record_clean_text(const char *data, gsize length)
{
  Decoder decoder = detect_encoding((const guint8 *)data, length);
  GString *text = g_string_sized_new(length);
  gunichar previous = 0;

  while (decoder.next < decoder.end) {
    gunichar character = fold(decoder.is_utf16 ? take_utf16(&decoder) : take_utf8(&decoder));
    gboolean repeats =
        (character == ' ' && previous == ' ') || (character == '\n' && previous == '\r');

    if (character == 0)
      continue;
    if (!repeats)
      g_string_append_unichar(text, character == '\r' ? '\n' : character);
    previous = character;
  }
  return g_string_free(text, FALSE);
}
