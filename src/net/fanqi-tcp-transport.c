/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-tcp-transport.h"

#include <gio/gnetworking.h>
#include <glib/gi18n.h>

#define PREFIX_SIZE 2

struct _FanqiTcpTransport {
  FanqiTransport parent_instance;

  GSocketConnection *connection; /* NULL once closed. */
  GSource *watch;
  GByteArray *input;
};

G_DEFINE_FINAL_TYPE(FanqiTcpTransport, fanqi_tcp_transport, FANQI_TYPE_TRANSPORT)

static void
fanqi_tcp_transport_close(FanqiTransport *transport)
{
  FanqiTcpTransport *self = FANQI_TCP_TRANSPORT(transport);

  if (!self->connection)
    return;
  g_source_destroy(self->watch);
  g_clear_pointer(&self->watch, g_source_unref);
  g_io_stream_close(G_IO_STREAM(self->connection), NULL, NULL);
  g_clear_object(&self->connection);
}

static void
fanqi_tcp_transport_send(FanqiTransport *transport, GBytes *frame)
{
  FanqiTcpTransport *self = FANQI_TCP_TRANSPORT(transport);
  gsize size = g_bytes_get_size(frame);
  guint8 prefix[PREFIX_SIZE] = { size >> 8, size & 0xFF };
  GOutputVector parts[] = { { prefix, sizeof prefix }, { g_bytes_get_data(frame, NULL), size } };
  GSocket *socket;

  if (!self->connection)
    return;

  /* The kernel holds many frames. If it has no room, nobody is reading, so the transport is given
   * up. */
  socket = g_socket_connection_get_socket(self->connection);
  if (g_socket_send_message(socket, NULL, parts, G_N_ELEMENTS(parts), NULL, 0, 0, NULL, NULL) !=
      (gssize)(PREFIX_SIZE + size))
    g_socket_shutdown(socket, TRUE, TRUE, NULL);
}

/* Returns FALSE for a frame that is too large, as soon as its size has come. */
static gboolean
deliver_frames(FanqiTcpTransport *self)
{
  while (self->connection && self->input->len >= PREFIX_SIZE) {
    guint size = self->input->data[0] << 8 | self->input->data[1];
    g_autoptr(GBytes) frame = NULL;

    if (size > FANQI_FRAME_MAX_SIZE) {
      g_signal_emit_by_name(self, "refused", _("Refused a message that is too large"));
      return FALSE;
    }
    if (self->input->len < PREFIX_SIZE + size)
      break;

    frame = g_bytes_new(self->input->data + PREFIX_SIZE, size);
    g_byte_array_remove_range(self->input, 0, PREFIX_SIZE + size);
    g_signal_emit_by_name(self, "received", frame);
  }
  return TRUE;
}

static gboolean
on_readable(GSocket *socket, GIOCondition condition, gpointer data)
{
  g_autoptr(FanqiTcpTransport) self = g_object_ref(data);
  g_autoptr(GError) error = NULL;
  guint8 buffer[FANQI_FRAME_MAX_SIZE];
  gssize size = g_socket_receive(socket, (char *)buffer, sizeof buffer, NULL, &error);

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    return G_SOURCE_CONTINUE;

  if (size > 0)
    g_byte_array_append(self->input, buffer, (guint)size);
  if (size <= 0 || !deliver_frames(self)) {
    fanqi_tcp_transport_close(FANQI_TRANSPORT(self));
    g_signal_emit_by_name(self, "closed");
  }
  return G_SOURCE_CONTINUE;
}

static void
fanqi_tcp_transport_finalize(GObject *object)
{
  fanqi_tcp_transport_close(FANQI_TRANSPORT(object));
  g_byte_array_unref(FANQI_TCP_TRANSPORT(object)->input);

  G_OBJECT_CLASS(fanqi_tcp_transport_parent_class)->finalize(object);
}

static void
fanqi_tcp_transport_class_init(FanqiTcpTransportClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_tcp_transport_finalize;
  FANQI_TRANSPORT_CLASS(klass)->send = fanqi_tcp_transport_send;
  FANQI_TRANSPORT_CLASS(klass)->close = fanqi_tcp_transport_close;
}

static void
fanqi_tcp_transport_init(FanqiTcpTransport *self)
{
  self->input = g_byte_array_new();
}

FanqiTransport *
fanqi_tcp_transport_new(GSocketConnection *connection)
{
  FanqiTcpTransport *self = g_object_new(FANQI_TYPE_TCP_TRANSPORT, NULL);
  GSocket *socket = g_socket_connection_get_socket(connection);

  g_socket_set_blocking(socket, FALSE);
  g_socket_set_timeout(socket, 0);
  g_socket_set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1, NULL);

  self->connection = g_object_ref(connection);
  self->watch = g_socket_create_source(socket, G_IO_IN, NULL);
  g_source_set_callback(self->watch, G_SOURCE_FUNC(on_readable), self, NULL);
  g_source_attach(self->watch, NULL);
  return FANQI_TRANSPORT(self);
}
