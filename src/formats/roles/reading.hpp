#pragma once

// FORWARDER
#include "formats/reading.hpp"
