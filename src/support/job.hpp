#pragma once

#include "platform/job.hpp"
