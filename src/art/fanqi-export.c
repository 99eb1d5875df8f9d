/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-export.h"

#include "fanqi-scene.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>

gboolean
fanqi_export_format_for_name(const char *name, FanqiExportFormat *format, GError **error)
{
  g_autofree char *lower = g_ascii_strdown(name, -1);

  *format = g_str_has_suffix(lower, ".svg") ? FANQI_EXPORT_SVG : FANQI_EXPORT_PNG;
  if (*format == FANQI_EXPORT_SVG || g_str_has_suffix(lower, ".png"))
    return TRUE;
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                      _("The name of a picture must end in .png or .svg"));
  return FALSE;
}

static cairo_status_t
append(void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append(bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
fanqi_export_state(FanqiState *state, const FanqiLook *look, FanqiExportFormat format, int size)
{
  FanqiGeometry geometry = fanqi_geometry_fit(fanqi_state_get_variant(state), 0, size, size);
  FanqiScene scene = fanqi_scene_for(state);
  GByteArray *bytes = g_byte_array_new();
  cairo_surface_t *surface;
  cairo_t *cr;

  if (format == FANQI_EXPORT_SVG) {
    surface = cairo_svg_surface_create_for_stream(append, bytes, geometry.width, geometry.height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
  } else {
    surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, geometry.width, geometry.height);
  }

  cr = cairo_create(surface);
  fanqi_scene_paint(&scene, cr, &geometry, look);
  cairo_destroy(cr);

  if (format == FANQI_EXPORT_PNG)
    cairo_surface_write_to_png_stream(surface, append, bytes);
  cairo_surface_finish(surface);
  cairo_surface_destroy(surface);
  return g_byte_array_free_to_bytes(bytes);
}
