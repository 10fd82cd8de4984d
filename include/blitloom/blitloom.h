/* blitloom for C99, and for any language that can call C.
 *
 * - A call that can fail returns a status, and blitloom_error_message() then says why.
 * - A result goes through the last argument. A new handle is set to NULL when the call fails.
 * - A null pointer is an error, unless the comment allows it. Like free(), each _destroy call accepts NULL.
 * - A struct of zeros holds the defaults, so name only the fields that you need.
 *
 * The types and calls are those of the C++ headers, whose comments hold for them too. */
#ifndef BLITLOOM_BLITLOOM_H
#define BLITLOOM_BLITLOOM_H

#include <blitloom/c/base.h>
#include <blitloom/c/file_source.h>
#include <blitloom/c/image.h>
#include <blitloom/c/layer.h>
#include <blitloom/c/map.h>
#include <blitloom/c/painter.h>
#include <blitloom/c/palette_tools.h>
#include <blitloom/c/region.h>
#include <blitloom/c/shapes.h>
#include <blitloom/c/sheet.h>
#include <blitloom/c/text.h>

#endif
