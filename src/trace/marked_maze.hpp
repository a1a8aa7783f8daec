#pragma once
// FORWARDER
#include "search/running.hpp"
