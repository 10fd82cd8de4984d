#pragma once

#include <blitloom/animation.hpp>
