#pragma once

// QBasic's graphics statements and its BSAVE files, in every screen mode.
//
// QBasic packs pixels into bytes and planes in a way that each Mode has to itself. Here that happens only at the edges,
// in GET arrays and copies of video memory, and everything else works on one byte a pixel. So a Screen is an indexed
// image with QBasic's state around it, and a SpriteFile gives ordinary Images. A file does not store its mode or its
// colours: SpriteFile weighs the evidence for them, and refuses a file rather than misread it.

#include <blitloom/qbasic/palettes.hpp>
#include <blitloom/qbasic/screen.hpp>
#include <blitloom/qbasic/screen_dump.hpp>
#include <blitloom/qbasic/sprite_file.hpp>
