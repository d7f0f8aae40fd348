// libpng and libjpeg report errors by longjmp, which must never cross a Swift frame. Each function here sets
// its own jump target, calls the library, and returns false with the library's message in `error`.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    char text[256];
} caustic_message;

typedef struct {
    const uint8_t *_Nullable start;
    size_t count;
} caustic_bytes;

// What a reader has learnt so far. The byte ranges belong to the reader.
typedef struct {
    uint32_t width, height;
    bool is_16_bit, has_alpha, is_grey, is_cmyk, is_interlaced, has_damaged_profile, has_stray_data;
    caustic_bytes profile;
    caustic_message error;
} caustic_picture;

#pragma clang assume_nonnull begin

typedef struct caustic_png caustic_png;

// `file` and `picture` must outlive the reader. Null means that memory ran out.
caustic_png *_Nullable caustic_png_open(caustic_bytes file, caustic_picture *picture);
bool caustic_png_read_header(caustic_png *reader);
// Writes the next rows as RGBA, with 16-bit samples in the machine's byte order. An interlaced file is read all at once.
bool caustic_png_read_rows(caustic_png *reader, uint8_t *pixels, size_t stride, uint32_t count);
void caustic_png_close(caustic_png *reader);

typedef struct caustic_jpeg caustic_jpeg;

caustic_jpeg *_Nullable caustic_jpeg_open(caustic_bytes file, caustic_picture *picture);
bool caustic_jpeg_read_header(caustic_jpeg *reader);
// How many times longer than wide, or wider than long, a sample of colour is.
uint32_t caustic_jpeg_colour_stretch(const caustic_jpeg *reader);
// Makes each side 2, 4 or 8 times shorter, rounding up, which spares most of the work.
void caustic_jpeg_reduce(caustic_jpeg *reader, uint32_t divisor);
// Writes the next rows as RGBA, or as CMYK.
bool caustic_jpeg_read_rows(caustic_jpeg *reader, uint8_t *pixels, size_t stride, uint32_t count);
void caustic_jpeg_close(caustic_jpeg *reader);

typedef struct caustic_jpeg_writer caustic_jpeg_writer;
typedef void (*caustic_sink)(void *context, const uint8_t *bytes, size_t count);

typedef struct {
    uint32_t width, height;
    int quality;
    bool subsamples_colour, is_progressive;
    // In pixels to an inch. Zero states none.
    uint16_t resolution;
} caustic_jpeg_settings;

// The file goes to `sink` in pieces. Null means that memory ran out.
caustic_jpeg_writer *_Nullable caustic_jpeg_writer_open(caustic_sink sink, void *context);
caustic_message caustic_jpeg_writer_error(const caustic_jpeg_writer *writer);
bool caustic_jpeg_write_header(caustic_jpeg_writer *writer, caustic_jpeg_settings settings);
// Between the header and the first row.
bool caustic_jpeg_write_segment(caustic_jpeg_writer *writer, uint8_t marker, const uint8_t *data, uint32_t count);
// Takes the next rows as RGBA, whose alpha is ignored. The last row ends the file.
bool caustic_jpeg_write_rows(caustic_jpeg_writer *writer, const uint8_t *pixels, size_t stride, uint32_t count);
void caustic_jpeg_writer_close(caustic_jpeg_writer *writer);

#pragma clang assume_nonnull end
