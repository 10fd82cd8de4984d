/* The streams as they were before C++98, in the global namespace. fstream.h and iomanip.h lead here too. */
#pragma once

#include <fstream>
#include <iomanip>
#include <iostream>

using std::cerr;
using std::cin;
using std::cout;
using std::dec;
using std::endl;
using std::flush;
using std::fstream;
using std::hex;
using std::ifstream;
using std::ios;
using std::iostream;
using std::istream;
using std::ofstream;
using std::ostream;
using std::setfill;
using std::setprecision;
using std::setw;
