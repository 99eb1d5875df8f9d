/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-catalog.h"
#include "fanqi-plugins.h"
#include "support.h"

#define ABI "X-Fanqi-ABI=1\n"

static const char *
get_problem(FanqiCatalog *catalog, const char *id)
{
  FanqiOpponent *opponent = fanqi_catalog_lookup(catalog, id);

  g_assert_nonnull(opponent);
  return fanqi_opponent_get_problem(opponent);
}

static char *
list_ids(GListModel *model)
{
  GString *ids = g_string_new(" ");

  for (guint i = 0; i < g_list_model_get_n_items(model); i++) {
    g_autoptr(FanqiOpponent) opponent = g_list_model_get_item(model, i);

    g_string_append_printf(ids, "%s ", fanqi_opponent_get_id(opponent));
  }
  return g_string_free(ids, FALSE);
}

static void
test_listing(void)
{
  g_autoptr(FanqiCatalog) catalog = NULL;
  g_autofree char *ids = NULL;
  g_autofree char *maps = NULL;
  FanqiOpponent *mine;

  support_install("mine", "X-Fanqi-Strength=250\nX-Fanqi-Think-Time=70\nDescription=a\\nb\n");
  catalog = fanqi_catalog_new();
  ids = list_ids(G_LIST_MODEL(catalog));
  assert_contains(ids, " novice casual mine floyd ");

  mine = fanqi_catalog_lookup(catalog, "mine");
  g_assert_cmpstr(fanqi_opponent_get_name(mine), ==, "My mine");
  g_assert_cmpstr(fanqi_opponent_get_description(mine), ==, "a b");
  g_assert_cmpint(fanqi_opponent_get_think_time(mine), ==, 70);
  g_assert_null(fanqi_opponent_get_problem(mine));
  g_assert_cmpint(fanqi_opponent_get_think_time(fanqi_catalog_lookup(catalog, "floyd")), ==, 1000);
  g_assert_null(fanqi_catalog_lookup(catalog, "nobody"));

  g_assert_true(g_file_get_contents("/proc/self/maps", &maps, NULL, NULL));
  g_assert_null(strstr(maps, "libfloyd"));
  g_assert_null(strstr(maps, "libpython"));
  support_uninstall("");
}

static void
test_problems(void)
{
  g_autoptr(FanqiCatalog) catalog = NULL;

  support_write("blank.plugin", "");
  support_write("binary.plugin", "\xff\xfe\x01");
  support_write("nameless.plugin", "[Plugin]\nModule=nameless\n" ABI);
  support_write("escape.plugin", "[Plugin]\nModule=../up\nName=Up\n" ABI);
  support_write("alien.plugin", "[Plugin]\nModule=alien\nName=Alien\nLoader=cobol\n" ABI);
  support_write("keyless.plugin", "[Plugin]\nModule=keyless\nName=Keyless\n");
  support_write("floyd.plugin", "[Plugin]\nModule=floyd\nName=Impostor\n");
  support_write("lost.plugin", "[Plugin]\nModule=lost\nName=L\nLoader=python\n" ABI);
  catalog = fanqi_catalog_new();

  assert_contains(get_problem(catalog, "broken"), "broken.plugin is broken");
  assert_contains(get_problem(catalog, "binary"), "binary.plugin is broken");
  assert_contains(get_problem(catalog, "wrong-abi"), "another version");
  assert_contains(get_problem(catalog, "no-library"), "libno-library.so is missing");
  assert_contains(get_problem(catalog, "lost"), "lost.py is missing");
  assert_contains(get_problem(catalog, "blank"), "Module=");
  assert_contains(get_problem(catalog, "escape"), "Module=");
  assert_contains(get_problem(catalog, "nameless"), "Name=");
  assert_contains(get_problem(catalog, "alien"), "Loader=python3");
  assert_contains(get_problem(catalog, "keyless"), "X-Fanqi-ABI=1");
  g_assert_null(get_problem(catalog, "floyd"));
  support_uninstall("");
}

static void
assert_unusable(FanqiCatalog *catalog, const char *id, const char *game, const char *cause)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(fanqi_catalog_find_usable(catalog, id, fanqi_variant_find(game), &error));
  assert_contains(error->message, cause);
}

static void
test_games_and_ratings(void)
{
  const FanqiVariant *banqi = fanqi_variant_find("banqi");
  g_autoptr(FanqiCatalog) catalog = NULL;
  g_autofree char *highest = NULL;
  g_autofree char *plain = NULL;

  support_install("mine", "X-Fanqi-Games=banqi;chess\nX-Fanqi-Rating-banqi=1234\n"
                          "X-Fanqi-Rating-Range=600;900;\n");
  catalog = fanqi_catalog_new();

  g_assert_nonnull(fanqi_catalog_find_usable(catalog, "mine:900", banqi, NULL));
  assert_unusable(catalog, "mine", "pocket", "My mine does not play Pocket");
  assert_unusable(catalog, "steady", "junqi", "does not play Junqi");
  assert_unusable(catalog, "mine:901", "banqi", "from 600 to 900");
  assert_unusable(catalog, "mine:high", "banqi", "“mine:high” is not installed");
  assert_unusable(catalog, "floyd:900", "banqi", "Classic cannot be given a rating");

  g_assert_cmpint(fanqi_catalog_get_rating(catalog, "mine", banqi), ==, 1234);
  g_assert_cmpint(fanqi_catalog_get_rating(catalog, "mine:700", banqi), ==, 700);
  g_assert_cmpint(fanqi_catalog_get_rating(catalog, "mine", fanqi_variant_get_default()), ==, 0);
  g_assert_cmpint(fanqi_catalog_get_rating(catalog, "nobody", banqi), ==, 0);

  highest = fanqi_opponent_make_id(fanqi_catalog_lookup(catalog, "mine"), 3000);
  plain = fanqi_opponent_make_id(fanqi_catalog_lookup(catalog, "floyd"), 3000);
  g_assert_cmpstr(highest, ==, "mine:900");
  g_assert_cmpstr(plain, ==, "floyd");
  support_uninstall("");
}

static void
count_change(GListModel *model, guint position, guint removed, guint added, guint *n_items)
{
  *n_items += added - removed;
  g_assert_cmpuint(*n_items, ==, g_list_model_get_n_items(model));
}

static int
get_strength(FanqiCatalog *catalog, const char *id)
{
  FanqiOpponent *opponent = fanqi_catalog_lookup(catalog, id);

  return opponent && !fanqi_opponent_get_problem(opponent) ? fanqi_opponent_get_strength(opponent)
                                                           : -1;
}

static void
test_live(void)
{
  g_autoptr(FanqiCatalog) catalog = fanqi_catalog_new();
  g_autoptr(FanqiOpponent) classic = g_object_ref(fanqi_catalog_lookup(catalog, "floyd"));
  guint n_items = g_list_model_get_n_items(G_LIST_MODEL(catalog));

  g_signal_connect(catalog, "items-changed", G_CALLBACK(count_change), &n_items);

  /* In each round the user's folder is missing at first. */
  for (int round = 0; round < 2; round++) {
    g_autofree char *ids = NULL;

    support_install("late", "X-Fanqi-Strength=350\n");
    wait_until(get_strength(catalog, "late") == 350);
    support_install("late", "X-Fanqi-Strength=150\n");
    wait_until(get_strength(catalog, "late") == 150);
    ids = list_ids(G_LIST_MODEL(catalog));
    assert_contains(ids, " novice late casual floyd ");
    g_assert_null(strstr(strstr(ids, " floyd "), " late "));

    support_uninstall("");
    wait_until(!fanqi_catalog_lookup(catalog, "late"));
  }
  g_assert_true(fanqi_catalog_lookup(catalog, "floyd") == classic);
}

static void
test_user_folder(void)
{
  g_autofree char *path = fanqi_plugins_get_user_folder();
  g_autoptr(GFile) made = fanqi_catalog_ensure_user_folder(NULL);
  g_autoptr(GFile) found = fanqi_catalog_ensure_user_folder(NULL);
  g_autoptr(GError) error = NULL;

  g_assert_true(g_file_test(path, G_FILE_TEST_IS_DIR));
  g_assert_cmpstr(g_file_peek_path(made), ==, path);
  g_assert_true(g_file_equal(made, found));

  support_uninstall("");
  g_assert_true(g_file_set_contents(path, "in the way", -1, NULL));
  g_assert_null(fanqi_catalog_ensure_user_folder(&error));
  g_assert_nonnull(error);
  support_uninstall("");
  support_remove(path);
}

int
main(int argc, char **argv)
{
  support_init(&argc, &argv);
  g_test_add_func("/catalog/listing", test_listing);
  g_test_add_func("/catalog/problems", test_problems);
  g_test_add_func("/catalog/games-and-ratings", test_games_and_ratings);
  g_test_add_func("/catalog/live", test_live);
  g_test_add_func("/catalog/user-folder", test_user_folder);
  return support_run();
}
