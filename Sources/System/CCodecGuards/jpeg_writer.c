#include <stdlib.h>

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

struct caustic_jpeg_writer {
    struct jpeg_compress_struct codec;
    jpeg_guard guard;
    caustic_message error;
    destination to;
};

caustic_jpeg_writer *caustic_jpeg_writer_open(caustic_sink sink, void *context) {
    caustic_jpeg_writer *writer = calloc(1, sizeof *writer);
    if (!writer) return NULL;
    writer->codec.err = jpeg_guard_install(&writer->guard, &writer->error);
    writer->to.manager = (struct jpeg_destination_mgr){
        .init_destination = start_buffer, .empty_output_buffer = flush_full_buffer, .term_destination = flush_rest};
    writer->to.sink = sink;
    writer->to.context = context;
    return writer;
}

caustic_message caustic_jpeg_writer_error(const caustic_jpeg_writer *writer) { return writer->error; }

bool caustic_jpeg_write_header(caustic_jpeg_writer *writer, caustic_jpeg_settings settings) {
    j_compress_ptr codec = &writer->codec;
    if (setjmp(writer->guard.target)) return false;
    jpeg_create_compress(codec);
    codec->dest = &writer->to.manager;
    codec->image_width = settings.width;
    codec->image_height = settings.height;
    codec->input_components = 4;
    codec->in_color_space = JCS_EXT_RGBX;
    jpeg_set_defaults(codec);
    jpeg_set_quality(codec, settings.quality, TRUE);
    if (!settings.subsamples_colour) codec->comp_info[0].h_samp_factor = codec->comp_info[0].v_samp_factor = 1;
    if (settings.is_progressive) jpeg_simple_progression(codec);
    if (settings.resolution) {
        codec->density_unit = 1;
        codec->X_density = codec->Y_density = settings.resolution;
    }
    jpeg_start_compress(codec, TRUE);
    return true;
}

bool caustic_jpeg_write_segment(caustic_jpeg_writer *writer, uint8_t marker, const uint8_t *data, uint32_t count) {
    if (setjmp(writer->guard.target)) return false;
    jpeg_write_marker(&writer->codec, marker, data, count);
    return true;
}

bool caustic_jpeg_write_rows(caustic_jpeg_writer *writer, const uint8_t *pixels, size_t stride, uint32_t count) {
    j_compress_ptr codec = &writer->codec;
    if (setjmp(writer->guard.target)) return false;
    for (uint32_t y = 0; y < count; y++) {
        JSAMPROW row = (JSAMPROW)pixels + y * stride;
        jpeg_write_scanlines(codec, &row, 1);
    }
    if (codec->next_scanline == codec->image_height) jpeg_finish_compress(codec);
    return true;
}

void caustic_jpeg_writer_close(caustic_jpeg_writer *writer) {
    jpeg_destroy_compress(&writer->codec);
    free(writer);
}
