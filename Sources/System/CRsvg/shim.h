// librsvg's headers can be found only through pkg-config, which would also link the library and slow every start. So
// the little that is needed of its stable interface, as of 2.52, is declared here.
#include <glib-object.h>

#include "../late_library.h"

struct _cairo;
typedef struct RsvgHandle RsvgHandle;
typedef struct { double x, y, width, height; } RsvgRectangle;
typedef struct { double length; int unit; } RsvgLength;
enum { RSVG_HANDLE_FLAG_UNLIMITED = 1 };

RsvgHandle *rsvg_handle_new_from_stream_sync(void *stream, void *base, unsigned flags, void *cancellable, GError **);
void rsvg_handle_set_dpi(RsvgHandle *, double dpi);
gboolean rsvg_handle_set_stylesheet(RsvgHandle *, const char *css, gsize length, GError **);
gboolean rsvg_handle_get_intrinsic_size_in_pixels(RsvgHandle *, double *width, double *height);
void rsvg_handle_get_intrinsic_dimensions(
    RsvgHandle *, gboolean *has_width, RsvgLength *width, gboolean *has_height, RsvgLength *height,
    gboolean *has_view_box, RsvgRectangle *view_box);
gboolean rsvg_handle_get_geometry_for_layer(
    RsvgHandle *, const char *id, const RsvgRectangle *viewport, RsvgRectangle *ink, RsvgRectangle *logical, GError **);
gboolean rsvg_handle_render_document(RsvgHandle *, struct _cairo *, const RsvgRectangle *viewport, GError **);

// From GIO and PangoCairo, which librsvg brings with it.
void *g_memory_input_stream_new_from_data(const void *data, gssize length, GDestroyNotify);
void *pango_cairo_font_map_new(void);
void pango_cairo_font_map_set_default(void *map);

#define RSVG_FUNCTIONS(X)                                                                    \
    X(rsvg_handle_new_from_stream_sync) X(rsvg_handle_set_dpi) X(rsvg_handle_set_stylesheet) \
    X(rsvg_handle_get_intrinsic_size_in_pixels) X(rsvg_handle_get_intrinsic_dimensions)      \
    X(rsvg_handle_get_geometry_for_layer) X(rsvg_handle_render_document)                     \
    X(g_memory_input_stream_new_from_data) X(pango_cairo_font_map_new) X(pango_cairo_font_map_set_default)
LATE_LIBRARY(LibRsvg, "librsvg-2.so.2", RSVG_FUNCTIONS)
