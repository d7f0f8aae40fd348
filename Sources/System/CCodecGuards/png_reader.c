#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "CCodecGuards.h"

struct caustic_png {
    png_structp png;
    png_infop info;
    caustic_bytes rest;
    caustic_picture *picture;
    int passes;
    uint32_t rows_read;
};

static void fail(png_structp png, png_const_charp message) {
    caustic_picture *picture = png_get_error_ptr(png);
    snprintf(picture->error.text, sizeof picture->error.text, "%s", message);
    png_longjmp(png, 1);
}

static void note_warning(png_structp png, png_const_charp message) {
    caustic_picture *picture = png_get_error_ptr(png);
    if (strncmp(message, "iCCP", 4) == 0) picture->has_damaged_profile = true;
    if (strncmp(message, "IDAT", 4) != 0) return;
    // Once it has every row, libpng only warns, even if the checksum then shows that the rows are wrong.
    if (!strstr(message, "Too much image data") && !strstr(message, "Extra compressed data")) fail(png, message);
    picture->has_stray_data = true;
}

static void read_bytes(png_structp png, png_bytep bytes, size_t count) {
    caustic_png *reader = png_get_io_ptr(png);
    if (count > reader->rest.count) png_error(png, "the file is truncated");
    memcpy(bytes, reader->rest.start, count);
    reader->rest.start += count;
    reader->rest.count -= count;
}

static void read_profile(caustic_png *reader) {
    png_charp name;
    int compression;
    png_bytep bytes;
    png_uint_32 count;
    if (png_get_iCCP(reader->png, reader->info, &name, &compression, &bytes, &count)) {
        reader->picture->profile = (caustic_bytes){bytes, count};
    }
}

caustic_png *caustic_png_open(caustic_bytes file, caustic_picture *picture) {
    caustic_png *reader = malloc(sizeof *reader);
    if (!reader) return NULL;
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, picture, fail, note_warning);
    *reader = (caustic_png){png, png_create_info_struct(png), file, picture};
    if (reader->info) return reader;
    caustic_png_close(reader);
    return NULL;
}

bool caustic_png_read_header(caustic_png *reader) {
    png_structp png = reader->png;
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_read_fn(png, reader, read_bytes);
    // The caller checks the size, and names the limit.
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // The caller reads these itself. Text can inflate enormously, and the colour chunks would make libpng drop a
    // profile that disagrees with them.
    static const png_byte skipped[] = "tEXt\0zTXt\0iTXt\0sPLT\0gAMA\0cHRM\0sRGB\0cICP\0eXIf";
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, skipped, sizeof skipped / 5);
    png_set_option(png, PNG_SKIP_sRGB_CHECK_PROFILE, PNG_OPTION_ON);
    png_read_info(png, reader->info);

    int type = png_get_color_type(png, reader->info);
    caustic_picture *picture = reader->picture;
    picture->width = png_get_image_width(png, reader->info);
    picture->height = png_get_image_height(png, reader->info);
    picture->is_16_bit = png_get_bit_depth(png, reader->info) == 16;
    picture->is_grey = !(type & PNG_COLOR_MASK_COLOR);
    picture->has_alpha = (type & PNG_COLOR_MASK_ALPHA) || png_get_valid(png, reader->info, PNG_INFO_tRNS);
    picture->is_interlaced = png_get_interlace_type(png, reader->info) != PNG_INTERLACE_NONE;
    read_profile(reader);
    return true;
}

static void ask_for_rgba(caustic_png *reader) {
    png_structp png = reader->png;
    png_set_expand(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    png_set_swap(png);
#endif
    reader->passes = png_set_interlace_handling(png);
    png_read_update_info(png, reader->info);
    size_t row_size = (size_t)reader->picture->width * (reader->picture->is_16_bit ? 8 : 4);
    if (png_get_rowbytes(png, reader->info) != row_size) png_error(png, "the rows have an unexpected length");
}

bool caustic_png_read_rows(caustic_png *reader, uint8_t *pixels, size_t stride, uint32_t count) {
    png_structp png = reader->png;
    if (setjmp(png_jmpbuf(png))) return false;
    if (reader->rows_read == 0) ask_for_rgba(reader);
    for (int pass = 0; pass < reader->passes; pass++) {
        for (uint32_t y = 0; y < count; y++) png_read_row(png, pixels + y * stride, NULL);
    }
    reader->rows_read += count;
    if (reader->rows_read == reader->picture->height) png_read_end(png, reader->info);
    return true;
}

void caustic_png_close(caustic_png *reader) {
    png_destroy_read_struct(&reader->png, &reader->info, NULL);
    free(reader);
}
