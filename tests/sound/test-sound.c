/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Compares what reaches the audio sink with the files in data/sounds, sample by sample. */

#include "fanqi-samples.h"
#include "fanqi-sound.h"
#include "listener.h"

#include <gio/gio.h>
#include <gst/gst.h>
#include <math.h>

#define BLOCK ((guint)(FANQI_BLOCK_FRAMES * FANQI_CHANNELS))
#define SECOND FANQI_BLOCKS_PER_SECOND
#define TOLERANCE 1e-4

typedef struct {
  FanqiSound *sound;
} Fixture;

static const char *const names[FANQI_N_EFFECTS] = {
  "select",  "flip",  "hop",   "slide", "capture", "trade",  "bomb",
  "refusal", "clock", "win",   "loss",  "draw",    "colors", "link1",
  "link2",   "link3", "link4", "link5", "link6",   "link7",  "link8",
};

static GArray *music;
static GArray *clips[FANQI_N_EFFECTS];

static GArray *
decode(const char *name)
{
  g_autofree char *file = g_strconcat(name, ".ogg", NULL);
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "../data/sounds", file, NULL);
  g_autoptr(GstElement) pipeline =
      gst_parse_launch("filesrc name=in ! oggdemux ! vorbisdec ! audioconvert ! "
                       "audio/x-raw,format=F32LE,channels=2 ! giostreamsink name=out",
                       NULL);
  g_autoptr(GstElement) in = gst_bin_get_by_name(GST_BIN(pipeline), "in");
  g_autoptr(GstElement) out = gst_bin_get_by_name(GST_BIN(pipeline), "out");
  g_autoptr(GstBus) bus = gst_element_get_bus(pipeline);
  g_autoptr(GOutputStream) stream = g_memory_output_stream_new_resizable();
  GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM(stream);
  g_autoptr(GstMessage) end = NULL;

  g_object_set(in, "location", path, NULL);
  g_object_set(out, "stream", stream, NULL);
  gst_element_set_state(pipeline, GST_STATE_PLAYING);
  end = gst_bus_timed_pop_filtered(bus, GST_CLOCK_TIME_NONE, GST_MESSAGE_EOS | GST_MESSAGE_ERROR);
  g_assert_cmpint(GST_MESSAGE_TYPE(end), ==, GST_MESSAGE_EOS);
  gst_element_set_state(pipeline, GST_STATE_NULL);
  return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(float)),
                             g_memory_output_stream_get_data(memory),
                             g_memory_output_stream_get_data_size(memory) / sizeof(float));
}

/* Silence follows the end. */
static double
at(const GArray *samples, guint i)
{
  return i < samples->len ? g_array_index(samples, float, i) : 0;
}

static double
peak(const GArray *samples, guint from, guint to)
{
  double highest = 0;

  for (guint i = from; i < to; i++)
    highest = fmax(highest, fabs(at(samples, i)));
  return highest;
}

static void
skip(int n_blocks)
{
  g_array_unref(listener_hear(n_blocks));
}

/* The next blocks are those of @source from @first_block on. */
static void
expect(const GArray *source, int first_block, int n_blocks, double gain)
{
  g_autoptr(GArray) heard = listener_hear(n_blocks);

  g_assert_cmpuint(heard->len, ==, n_blocks * BLOCK);
  for (guint i = 0; i < heard->len; i++) {
    guint place = first_block * BLOCK + i;

    g_assert_cmpfloat_with_epsilon(
        at(heard, i), gain * at(source, source == music ? place % music->len : place), TOLERANCE);
  }
}

/* One block fades out, and the device is closed after a little silence. */
static void
expect_end(void)
{
  g_autoptr(GArray) heard = listener_hear(10 * SECOND);

  g_assert_cmpfloat(peak(heard, BLOCK - FANQI_CHANNELS, heard->len), ==, 0);
  g_assert_cmpint(listener_get_counts().open, ==, 0);
}

static gboolean
set_flag(gpointer flag)
{
  *(gboolean *)flag = TRUE;
  return G_SOURCE_REMOVE;
}

static void
run_main_loop(guint milliseconds)
{
  gboolean done = FALSE;

  g_timeout_add_full(G_PRIORITY_LOW, milliseconds, set_flag, &done, NULL);
  while (!done)
    g_main_context_iteration(NULL, TRUE);
}

static int
count_entries(const char *folder)
{
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  int count = 0;

  while (g_dir_read_name(dir))
    count++;
  return count;
}

static void
set_up(Fixture *fixture, gconstpointer data)
{
  listener_reset();
  fixture->sound = fanqi_sound_new();
}

static void
tear_down(Fixture *fixture, gconstpointer data)
{
  listener_release();
  g_clear_object(&fixture->sound);
  while (listener_get_counts().alive > 0)
    g_usleep(G_TIME_SPAN_MILLISECOND);
  g_assert_cmpint(listener_get_counts().open, ==, 0);
}

static void
test_files(void)
{
  const guint last = music->len - FANQI_CHANNELS;

  g_assert_cmpuint(music->len, >=, BLOCK * 60 * SECOND);
  g_assert_cmpfloat(peak(music, 0, music->len), <, 0.7);
  for (guint channel = 0; channel < FANQI_CHANNELS; channel++)
    g_assert_cmpfloat_with_epsilon(at(music, channel), at(music, last + channel), 0.006);
  for (guint i = 0; i + BLOCK <= music->len; i += BLOCK)
    g_assert_cmpfloat(peak(music, i, i + BLOCK), >, 0.001);

  for (int effect = 0; effect < FANQI_N_EFFECTS; effect++) {
    const GArray *clip = clips[effect];

    g_assert_cmpfloat_with_epsilon(peak(clip, 0, clip->len), 0.45, 0.3);
    g_assert_cmpfloat(peak(clip, clip->len - BLOCK / 10, clip->len), <, 0.002);
    for (int other = 0; other < effect; other++)
      g_assert_cmpint(memcmp(clip->data, clips[other]->data, BLOCK * sizeof(float)), !=, 0);
  }
}

static void
test_loop(Fixture *fixture, gconstpointer data)
{
  skip(1);
  expect(music, 1, (int)(music->len / BLOCK) + 2 * SECOND, 1);
}

static void
test_each_effect(Fixture *fixture, gconstpointer data)
{
  g_object_set(fixture->sound, "music-volume", 0.0, NULL);
  for (FanqiEffect effect = 0; effect < FANQI_N_EFFECTS; effect++) {
    fanqi_sound_play(fixture->sound, effect);
    expect(clips[effect], 0, (int)(clips[effect]->len / BLOCK) + 2, 1);
  }
  expect_end();
}

static void
test_overlap_and_volumes(Fixture *fixture, gconstpointer data)
{
  g_autoptr(GArray) heard = NULL;

  g_object_set(fixture->sound, "music-volume", 0.5, "effects-volume", 0.8, NULL);
  skip(10);
  fanqi_sound_play(fixture->sound, FANQI_EFFECT_BOMB);
  skip(5);
  fanqi_sound_play(fixture->sound, FANQI_EFFECT_BOMB);
  fanqi_sound_play(fixture->sound, FANQI_EFFECT_HOP);
  heard = listener_hear(2 * SECOND);
  for (guint i = 0; i < 2 * SECOND * BLOCK; i++) {
    double effects = at(clips[FANQI_EFFECT_BOMB], i + 5 * BLOCK) + at(clips[FANQI_EFFECT_BOMB], i) +
                     at(clips[FANQI_EFFECT_HOP], i);

    g_assert_cmpfloat_with_epsilon(at(heard, i), 0.25 * at(music, 15 * BLOCK + i) + 0.64 * effects,
                                   TOLERANCE);
  }
}

static void
test_music_makes_way_for_a_tune(Fixture *fixture, gconstpointer data)
{
  g_autoptr(GArray) heard = NULL;

  skip(1);
  fanqi_sound_play(fixture->sound, FANQI_EFFECT_WIN);
  skip(SECOND);
  heard = listener_hear(1);
  for (guint i = 0; i < BLOCK; i++) {
    g_assert_cmpfloat_with_epsilon(at(heard, i) - at(clips[FANQI_EFFECT_WIN], SECOND * BLOCK + i),
                                   0.2 * at(music, (SECOND + 1) * BLOCK + i), TOLERANCE);
  }
  skip(4 * SECOND);
  expect(music, 5 * SECOND + 2, 5, 1);
}

/* Every sequence of four switches of pause and mute. */
static void
test_pause_and_mute(Fixture *fixture, gconstpointer data)
{
  static const char *const switches[] = { "paused", "muted" };
  gboolean on[2] = { FALSE, FALSE };
  int position = 1;

  skip(1);
  for (int step = 0; step < 16 * 4; step++) {
    int which = step / 4 >> step % 4 & 1;
    gboolean was_playing = !on[0] && !on[1];

    on[which] = !on[which];
    g_object_set(fixture->sound, switches[which], on[which], NULL);
    if (on[0] || on[1])
      fanqi_sound_play(fixture->sound, FANQI_EFFECT_BOMB);

    if (was_playing) {
      expect_end();
      position++;
    } else if (!on[0] && !on[1]) {
      skip(1);
      expect(music, position + 1, 5, 1);
      position += 6;
    } else {
      run_main_loop(5);
      g_assert_cmpint(listener_get_counts().open, ==, 0);
    }
  }
}

static void
test_pause_holds_effects_and_mute_drops_them(Fixture *fixture, gconstpointer data)
{
  g_object_set(fixture->sound, "music-volume", 0.0, NULL);
  fanqi_sound_play(fixture->sound, FANQI_EFFECT_WIN);
  skip(10);
  g_object_set(fixture->sound, "paused", TRUE, NULL);
  expect_end();
  g_object_set(fixture->sound, "paused", FALSE, NULL);
  skip(1);
  expect(clips[FANQI_EFFECT_WIN], 12, 10, 1);

  g_object_set(fixture->sound, "paused", TRUE, NULL);
  expect_end();
  g_object_set(fixture->sound, "muted", TRUE, NULL);
  g_object_set(fixture->sound, "muted", FALSE, NULL);
  g_object_set(fixture->sound, "paused", FALSE, NULL);
  fanqi_sound_play(fixture->sound, FANQI_EFFECT_CLOCK);
  expect(clips[FANQI_EFFECT_CLOCK], 0, SECOND, 1);
}

/* The times that the threads beside the main one have been scheduled. */
static guint64
count_wake_ups(void)
{
  g_autoptr(GDir) dir = g_dir_open("/proc/self/task", 0, NULL);
  guint64 count = 0;

  for (const char *task = g_dir_read_name(dir); task; task = g_dir_read_name(dir)) {
    g_autofree char *path = g_build_filename("/proc/self/task", task, "status", NULL);
    g_autofree char *status = NULL;
    const char *field = "\nvoluntary_ctxt_switches:";

    if (g_ascii_strtoll(task, NULL, 10) != getpid() &&
        g_file_get_contents(path, &status, NULL, NULL) && strstr(status, field))
      count += g_ascii_strtoull(strstr(status, field) + strlen(field), NULL, 10);
  }
  return count;
}

static void
test_sleep(Fixture *fixture, gconstpointer data)
{
  guint64 before;
  int tries = 0;

  skip(SECOND);
  g_object_set(fixture->sound, "paused", TRUE, NULL);
  expect_end();
  /* Spare threads of GLib's pools take a moment to retire. */
  do {
    g_assert_cmpint(tries++, <, 20);
    before = count_wake_ups();
    run_main_loop(1100);
  } while (count_wake_ups() != before);
  g_assert_cmpint(listener_get_counts().alive, ==, 0);
}

static void
test_thousands_of_effects(Fixture *fixture, gconstpointer data)
{
  int descriptors = 0;

  for (int round = 0; round < 50; round++) {
    g_object_set(fixture->sound, "muted", FALSE, NULL);
    for (int i = 0; i < 25; i++) {
      g_autoptr(GArray) heard = NULL;

      for (int n = 0; n < 4; n++)
        fanqi_sound_play(fixture->sound, g_test_rand_int_range(0, FANQI_N_EFFECTS));
      heard = listener_hear(1);
      g_assert_cmpfloat(peak(heard, 0, BLOCK), <=, 1);
    }
    if (round == 5)
      descriptors = count_entries("/proc/self/fd");
    g_object_set(fixture->sound, "muted", TRUE, NULL);
    expect_end();
  }
  g_assert_cmpint(count_entries("/proc/self/fd"), <=, descriptors);
  g_assert_cmpint(listener_get_counts().alive, <=, 1);
}

static void
play_for_a_while(FanqiSound *sound)
{
  for (FanqiEffect effect = 0; effect < FANQI_N_EFFECTS; effect++) {
    fanqi_sound_play(sound, effect);
    run_main_loop(10);
  }
}

static void
test_no_device(Fixture *fixture, gconstpointer data)
{
  listener_set_plugged(FALSE);
  while (listener_get_counts().attempts_to_open == 0)
    play_for_a_while(fixture->sound);
  play_for_a_while(fixture->sound);
  g_assert_cmpint(listener_get_counts().attempts_to_open, <=, 2);
  g_assert_cmpint(listener_get_counts().open, ==, 0);
}

static void
test_device_comes_back(Fixture *fixture, gconstpointer data)
{
  skip(10);
  listener_set_plugged(FALSE);
  skip(1);
  g_assert_cmpint(listener_get_counts().open, ==, 0);
  listener_set_plugged(TRUE);
  while (listener_get_counts().open == 0)
    g_usleep(G_TIME_SPAN_MILLISECOND);
  expect(music, 11, 5, 1);
}

/* The element named by @data is missing. */
static void
test_missing(Fixture *fixture, gconstpointer data)
{
  g_autoptr(GstPluginFeature) feature = gst_registry_lookup_feature(gst_registry_get(), data);

  gst_registry_remove_feature(gst_registry_get(), feature);
  if (g_str_equal(data, "vorbisdec")) {
    fanqi_sound_play(fixture->sound, FANQI_EFFECT_BOMB);
    expect_end();
  } else {
    play_for_a_while(fixture->sound);
    g_clear_object(&fixture->sound);
    g_assert_cmpint(listener_get_counts().attempts_to_open, ==, 0);
  }
  gst_registry_add_feature(gst_registry_get(), feature);
}

static void
test_muted_from_the_start(void)
{
  g_autoptr(FanqiSound) sound = NULL;
  int threads = count_entries("/proc/self/task");

  if (!g_test_subprocess()) {
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
    g_test_trap_assert_passed();
    return;
  }
  sound = fanqi_sound_new();
  g_object_set(sound, "music-volume", 0.7, "muted", TRUE, NULL);
  play_for_a_while(sound);
  run_main_loop(1000);
  g_assert_false(gst_is_initialized());
  g_assert_cmpint(count_entries("/proc/self/task"), ==, threads);
}

int
main(int argc, char **argv)
{
  static const struct {
    const char *path;
    void (*run)(Fixture *, gconstpointer);
    const char *data;
  } tests[] = {
    { "/sound/loop", test_loop },
    { "/sound/each-effect", test_each_effect },
    { "/sound/overlap-and-volumes", test_overlap_and_volumes },
    { "/sound/music-makes-way", test_music_makes_way_for_a_tune },
    { "/sound/pause-and-mute", test_pause_and_mute },
    { "/sound/effects-in-pause-and-mute", test_pause_holds_effects_and_mute_drops_them },
    { "/sound/sleep", test_sleep },
    { "/sound/thousands-of-effects", test_thousands_of_effects },
    { "/sound/no-device", test_no_device },
    { "/sound/device-comes-back", test_device_comes_back },
    { "/sound/no-decoder", test_missing, "vorbisdec" },
    { "/sound/no-sink", test_missing, "autoaudiosink" },
  };

  g_test_init(&argc, &argv, NULL);
  if (!g_test_subprocess()) {
    listener_install();
    music = decode("music");
    for (int effect = 0; effect < FANQI_N_EFFECTS; effect++)
      clips[effect] = decode(names[effect]);
  }

  g_test_add_func("/sound/files", test_files);
  g_test_add_func("/sound/muted-from-the-start", test_muted_from_the_start);
  for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
    g_test_add(tests[i].path, Fixture, tests[i].data, set_up, tests[i].run, tear_down);
  return g_test_run();
}
