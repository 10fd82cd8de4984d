#pragma once

// QBasic's GET, PUT and BSAVE, in every screen mode. See docs/qbasic.md.
#include <blitloom/qbasic/palettes.hpp>
#include <blitloom/qbasic/screen.hpp>
#include <blitloom/qbasic/screen_dump.hpp>
#include <blitloom/qbasic/sprite_file.hpp>
