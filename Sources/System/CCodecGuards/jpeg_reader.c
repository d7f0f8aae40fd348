#include <stdlib.h>
#include <string.h>

#include "jpeg_guard.h"

#include <jerror.h>

// Each scan of a progressive file revisits every pixel, so a small file with thousands takes minutes.
enum { maximum_scans = 500 };

struct caustic_jpeg {
    struct jpeg_decompress_struct codec;
    jpeg_guard guard;
    struct jpeg_progress_mgr progress;
    caustic_bytes file;
    caustic_picture *picture;
    JOCTET *profile;
    // The file has run out; every scan that the picture needs has been read.
    bool has_ended, is_whole;
};

// libjpeg only warns when it invents pixels. All but the warnings that lose nothing are errors here.
static void judge_message(j_common_ptr codec, int level) {
    if (level >= 0) return;
    switch (codec->err->msg_code) {
    case JWRN_BOGUS_ICC:
        ((caustic_jpeg *)codec)->picture->has_damaged_profile = true;
        return;
    case JWRN_EXTRANEOUS_DATA:
        // Some cameras pad their scans, but a decoder that has lost its place also leaves bytes over.
        if (((j_decompress_ptr)codec)->input_scan_number > 0) ((caustic_jpeg *)codec)->picture->has_stray_data = true;
        return;
    case JWRN_JPEG_EOF: {
        // Only the end marker may be missing. If a Huffman scan is cut short, another warning follows.
        j_decompress_ptr reader = (j_decompress_ptr)codec;
        if (reader->input_scan_number == 0 || reader->arith_code) jpeg_guard_fail(codec);
        ((caustic_jpeg *)codec)->has_ended = true;
        return;
    }
    case JWRN_HIT_MARKER:
        if (((caustic_jpeg *)codec)->has_ended) codec->err->msg_code = JWRN_JPEG_EOF;
        jpeg_guard_fail(codec);
        return;
    case JWRN_ADOBE_XFORM:
    case JWRN_JFIF_MAJOR:
    case JWRN_NOT_SEQUENTIAL:
        return;
    default:
        jpeg_guard_fail(codec);
    }
}

// Whether the scans so far have given every coefficient all its bits.
static bool has_every_scan(j_decompress_ptr codec) {
    if (codec->input_iMCU_row < codec->total_iMCU_rows) return false;
    for (int component = 0; component < codec->num_components; component++) {
        if (!codec->comp_info[component].quant_table) return false;
        for (int index = 0; codec->progressive_mode && index < DCTSIZE2; index++) {
            if (codec->coef_bits[component][index] != 0) return false;
        }
    }
    return true;
}

// Whether the scan has ended inside a run of zeros, as in a download that was given its full size and never finished.
// Zeros are valid codes, so libjpeg makes pixels of them.
static bool ends_among_zeros(const caustic_jpeg *reader) {
    static const uint8_t zeros[32];
    const struct jpeg_source_mgr *source = reader->codec.src;
    if (reader->has_ended || reader->codec.unread_marker || source->bytes_in_buffer < 8) return false;
    // The headers alone are longer than this.
    return memcmp(source->next_input_byte + 8 - sizeof zeros, zeros, sizeof zeros) == 0;
}

// What follows the last scan is not read: it may be a phone's trailer, with no end marker before it. Bytes between the
// scan and the next marker are told of, since a decoder that has lost its place also ends so.
static void skip_trailer(caustic_jpeg *reader) {
    j_decompress_ptr codec = &reader->codec;
    if (ends_among_zeros(reader)) ERREXIT(codec, JWRN_JPEG_EOF);
    const uint8_t *bytes = codec->src->next_input_byte;
    size_t count = codec->unread_marker ? 0 : codec->src->bytes_in_buffer, marker = 0;
    while (marker + 1 < count && (bytes[marker] != 0xff || bytes[marker + 1] == 0)) marker++;
    if (marker > 0) reader->picture->has_stray_data = true;
    codec->unread_marker = JPEG_EOI;
    reader->is_whole = true;
}

static void follow_scans(j_common_ptr codec) {
    caustic_jpeg *reader = (caustic_jpeg *)codec;
    if (!reader->is_whole && has_every_scan(&reader->codec)) skip_trailer(reader);
    if (reader->codec.input_scan_number <= maximum_scans) return;
    snprintf(reader->picture->error.text, sizeof(caustic_message), "more scans than the limit of %d", maximum_scans);
    longjmp(reader->guard.target, 1);
}

caustic_jpeg *caustic_jpeg_open(caustic_bytes file, caustic_picture *picture) {
    caustic_jpeg *reader = calloc(1, sizeof *reader);
    if (!reader) return NULL;
    reader->file = file;
    reader->picture = picture;
    reader->codec.err = jpeg_guard_install(&reader->guard, &picture->error);
    reader->guard.manager.emit_message = judge_message;
    reader->progress.progress_monitor = follow_scans;
    return reader;
}

bool caustic_jpeg_read_header(caustic_jpeg *reader) {
    j_decompress_ptr codec = &reader->codec;
    if (setjmp(reader->guard.target)) return false;
    jpeg_create_decompress(codec);
    codec->progress = &reader->progress;
    jpeg_mem_src(codec, reader->file.start, reader->file.count);
    jpeg_save_markers(codec, JPEG_APP0 + 2, 0xffff);
    jpeg_read_header(codec, TRUE);

    caustic_picture *picture = reader->picture;
    picture->width = codec->image_width;
    picture->height = codec->image_height;
    picture->is_grey = codec->jpeg_color_space == JCS_GRAYSCALE;
    picture->is_cmyk = codec->out_color_space == JCS_CMYK;

    unsigned int count;
    if (jpeg_read_icc_profile(codec, &reader->profile, &count)) {
        picture->profile = (caustic_bytes){reader->profile, count};
    }
    return true;
}

uint32_t caustic_jpeg_colour_stretch(const caustic_jpeg *reader) {
    int across = reader->codec.max_h_samp_factor, down = reader->codec.max_v_samp_factor;
    return across > down ? across / down : down / across;
}

void caustic_jpeg_reduce(caustic_jpeg *reader, uint32_t divisor) {
    reader->codec.scale_num = 1;
    reader->codec.scale_denom = divisor;
    reader->picture->width = (reader->codec.image_width + divisor - 1) / divisor;
    reader->picture->height = (reader->codec.image_height + divisor - 1) / divisor;
}

bool caustic_jpeg_read_rows(caustic_jpeg *reader, uint8_t *pixels, size_t stride, uint32_t count) {
    j_decompress_ptr codec = &reader->codec;
    if (setjmp(reader->guard.target)) return false;
    if (codec->output_scanline == 0) {
        if (!reader->picture->is_cmyk) codec->out_color_space = JCS_EXT_RGBA;
        jpeg_start_decompress(codec);
    }
    for (uint32_t y = 0; y < count; y++) {
        JSAMPROW row = pixels + y * stride;
        jpeg_read_scanlines(codec, &row, 1);
    }
    if (codec->output_scanline < codec->output_height) return true;
    follow_scans((j_common_ptr)codec);
    if (reader->has_ended && !reader->is_whole) ERREXIT(codec, JWRN_JPEG_EOF);
    return true;
}

void caustic_jpeg_close(caustic_jpeg *reader) {
    jpeg_destroy_decompress(&reader->codec);
    free(reader->profile);
    free(reader);
}
