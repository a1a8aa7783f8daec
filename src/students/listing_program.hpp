#pragma once
// FORWARDER
#include "search/narration/listing_program.hpp"
#include "students/run/kit.hpp"
