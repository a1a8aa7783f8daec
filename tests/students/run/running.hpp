#pragma once

#include "runner/running.hpp" // FORWARDER
