#pragma once

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include "CCodecGuards.h"

// libjpeg's error manager, with somewhere to jump to and somewhere to leave the message.
typedef struct {
    struct jpeg_error_mgr manager;
    jmp_buf target;
    caustic_message *message;
} jpeg_guard;

_Static_assert(sizeof(caustic_message) >= JMSG_LENGTH_MAX, "libjpeg's messages must fit");

static inline void jpeg_guard_fail(j_common_ptr codec) {
    jpeg_guard *guard = (jpeg_guard *)codec->err;
    guard->manager.format_message(codec, guard->message->text);
    longjmp(guard->target, 1);
}

static inline struct jpeg_error_mgr *jpeg_guard_install(jpeg_guard *guard, caustic_message *message) {
    jpeg_std_error(&guard->manager);
    guard->manager.error_exit = jpeg_guard_fail;
    guard->message = message;
    return &guard->manager;
}
