#include "jpeg_guard.h"

typedef struct {
    struct jpeg_destination_mgr manager;
    caustic_sink sink;
    void *context;
    JOCTET buffer[1 << 16];
} destination;

static void start_buffer(j_compress_ptr codec) {
    destination *to = (destination *)codec->dest;
    to->manager.next_output_byte = to->buffer;
    to->manager.free_in_buffer = sizeof to->buffer;
}

static boolean flush_full_buffer(j_compress_ptr codec) {
    destination *to = (destination *)codec->dest;
    to->sink(to->context, to->buffer, sizeof to->buffer);
    start_buffer(codec);
    return TRUE;
}

static void flush_rest(j_compress_ptr codec) {
    destination *to = (destination *)codec->dest;
    to->sink(to->context, to->buffer, sizeof to->buffer - to->manager.free_in_buffer);
}

bool caustic_jpeg_write(const uint8_t *pixels, uint32_t width, uint32_t height, int quality, bool subsamples_colour,
                        caustic_sink sink, void *context, caustic_message *error) {
    jpeg_guard guard;
    struct jpeg_compress_struct codec = {.err = jpeg_guard_install(&guard, error)};
    destination to = {
        .manager = {.init_destination = start_buffer,
                    .empty_output_buffer = flush_full_buffer,
                    .term_destination = flush_rest},
        .sink = sink,
        .context = context,
    };
    if (setjmp(guard.target)) {
        jpeg_destroy_compress(&codec);
        return false;
    }
    jpeg_create_compress(&codec);
    codec.dest = &to.manager;
    codec.image_width = width;
    codec.image_height = height;
    codec.input_components = 4;
    codec.in_color_space = JCS_EXT_RGBX;
    jpeg_set_defaults(&codec);
    jpeg_set_quality(&codec, quality, TRUE);
    if (!subsamples_colour) codec.comp_info[0].h_samp_factor = codec.comp_info[0].v_samp_factor = 1;

    jpeg_start_compress(&codec, TRUE);
    while (codec.next_scanline < height) {
        JSAMPROW row = (JSAMPROW)pixels + (size_t)codec.next_scanline * width * 4;
        jpeg_write_scanlines(&codec, &row, 1);
    }
    jpeg_finish_compress(&codec);
    jpeg_destroy_compress(&codec);
    return true;
}
