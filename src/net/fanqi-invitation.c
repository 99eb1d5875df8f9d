/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-invitation.h"

#include "fanqi-text.h"

#include <glib/gi18n.h>
#include <sodium.h>
#include <string.h>

/* Twelve of these 32 characters make 60 bits. I, L, O and U are left out as easy to mistake. */
static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

#define CODE_LENGTH 12
#define GROUP_LENGTH 4

static FanqiInvitation *
new_with_code(const char *characters)
{
  FanqiInvitation *self = g_new0(FanqiInvitation, 1);
  GString *code = g_string_new(NULL);

  for (int i = 0; i < CODE_LENGTH; i += GROUP_LENGTH)
    g_string_append_printf(code, "%s%.*s", i > 0 ? "-" : "", GROUP_LENGTH, characters + i);
  self->code = g_string_free(code, FALSE);
  self->addresses = g_ptr_array_new_with_free_func(g_object_unref);
  return self;
}

FanqiInvitation *
fanqi_invitation_new(void)
{
  char characters[CODE_LENGTH + 1] = "";

  if (sodium_init() < 0)
    g_error("libsodium cannot start");
  for (int i = 0; i < CODE_LENGTH; i++)
    characters[i] = alphabet[randombytes_uniform(sizeof alphabet - 1)];
  return new_with_code(characters);
}

void
fanqi_invitation_free(FanqiInvitation *self)
{
  g_free(self->code);
  g_ptr_array_unref(self->addresses);
  g_clear_pointer(&self->relay, g_uri_unref);
  g_free(self);
}

static FanqiInvitation *
parse_code(const char *text, GError **error)
{
  g_autoptr(GString) characters = g_string_new(NULL);

  for (; *text; text = g_utf8_next_char(text))
    if (g_unichar_isalnum(g_utf8_get_char(text)))
      g_string_append_c(characters, g_ascii_toupper(*text));
  g_strdelimit(characters->str, "IL", '1');
  g_strdelimit(characters->str, "O", '0');

  if (characters->len == CODE_LENGTH && strspn(characters->str, alphabet) == CODE_LENGTH)
    return new_with_code(characters->str);
  fanqi_net_fail(error, FANQI_NET_ERROR_INVITATION,
                 _("A code is twelve letters and digits, such as K7QM-2XPD-9HVA"));
  return NULL;
}

static gboolean
read_parameter(FanqiInvitation *self, const char *name, const char *value, GError **error)
{
  if (g_str_equal(name, "relay")) {
    g_autoptr(GUri) relay = fanqi_relay_parse(value, error);

    if (!relay)
      return FALSE;
    fanqi_invitation_set_relay(self, relay);
  } else if (g_str_equal(name, "at") && self->addresses->len < FANQI_LINK_MAX_ADDRESSES) {
    GInetSocketAddress *address = fanqi_address_parse(value);
    g_autofree char *excerpt = fanqi_text_clean(value, FANQI_TEXT_QUOTE);

    if (!address) {
      g_set_error(error, FANQI_NET_ERROR, FANQI_NET_ERROR_INVITATION,
                  _("“%s” is not an address and a port, such as 192.0.2.7:40123"), excerpt);
      return FALSE;
    }
    g_ptr_array_add(self->addresses, address);
  }
  return TRUE;
}

static gboolean
read_query(FanqiInvitation *self, const char *query, GError **error)
{
  g_auto(GStrv) parameters = g_strsplit(query, "&", -1);

  for (char **parameter = parameters; *parameter; parameter++) {
    g_auto(GStrv) parts = g_strsplit(*parameter, "=", 2);
    g_autofree char *value = parts[0] && parts[1] ? g_uri_unescape_string(parts[1], NULL) : NULL;

    if (value && !read_parameter(self, parts[0], value, error))
      return FALSE;
  }
  return TRUE;
}

FanqiInvitation *
fanqi_invitation_parse(const char *text, GError **error)
{
  /* The link may stand in a sentence, whose marks are not part of it. */
  static const char pattern[] = FANQI_LINK_SCHEME ":/*([0-9a-z-]+)/?(?:\\?([!#-;=?-~]*[0-9a-z]))?";
  g_autoptr(GRegex) link = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
  g_autoptr(FanqiInvitation) self = NULL;
  g_autoptr(GMatchInfo) match = NULL;
  g_autofree char *valid = NULL;
  g_autofree char *plain = NULL;
  g_autofree char *code = NULL;
  g_autofree char *query = NULL;

  if (strnlen(text, FANQI_LINK_MAX_SIZE + 1) > FANQI_LINK_MAX_SIZE) {
    fanqi_net_fail(error, FANQI_NET_ERROR_INVITATION, _("This is too long to be an invitation"));
    return NULL;
  }

  /* This turns the full-width characters of a Chinese or Japanese keyboard into ASCII. */
  valid = g_utf8_make_valid(text, -1);
  plain = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
  if (!g_regex_match(link, plain, 0, &match))
    return parse_code(plain, error);

  code = g_match_info_fetch(match, 1);
  query = g_match_info_fetch(match, 2);
  self = parse_code(code, error);
  return self && read_query(self, query ? query : "", error) ? g_steal_pointer(&self) : NULL;
}

static void
append_parameter(GString *link, const char *name, const char *value)
{
  g_string_append_printf(link, "%c%s=", strchr(link->str, '?') ? '&' : '?', name);
  g_string_append_uri_escaped(link, value, ":/", FALSE);
}

char *
fanqi_invitation_to_link(const FanqiInvitation *self)
{
  GString *link = g_string_new(FANQI_LINK_SCHEME ":");

  g_string_append(link, self->code);
  for (guint i = 0; i < self->addresses->len; i++) {
    g_autofree char *address = fanqi_address_to_string(self->addresses->pdata[i]);

    append_parameter(link, "at", address);
  }
  if (self->relay) {
    g_autofree char *relay = g_uri_to_string(self->relay);

    append_parameter(link, "relay", relay);
  }
  return g_string_free(link, FALSE);
}

void
fanqi_invitation_set_relay(FanqiInvitation *self, GUri *relay)
{
  g_clear_pointer(&self->relay, g_uri_unref);
  self->relay = relay ? fanqi_relay_without_login(relay) : NULL;
}

GInetSocketAddress *
fanqi_address_parse(const char *text)
{
  const char *colon = strrchr(text, ':');
  g_autofree char *host = NULL;
  guint64 port;

  if (!colon || !g_ascii_string_to_unsigned(colon + 1, 10, 0, G_MAXUINT16, &port, NULL))
    return NULL;

  if (text[0] == '[' && colon[-1] == ']')
    host = g_strndup(text + 1, colon - text - 2);
  else if (strchr(text, ':') == colon)
    host = g_strndup(text, colon - text);
  return host ? G_INET_SOCKET_ADDRESS(g_inet_socket_address_new_from_string(host, (guint)port))
              : NULL;
}

char *
fanqi_address_to_string(GInetSocketAddress *address)
{
  GInetAddress *host = g_inet_socket_address_get_address(address);
  g_autofree char *text = g_inet_address_to_string(host);
  guint port = g_inet_socket_address_get_port(address);

  if (g_inet_address_get_family(host) == G_SOCKET_FAMILY_IPV6)
    return g_strdup_printf("[%s]:%u", text, port);
  return g_strdup_printf("%s:%u", text, port);
}
