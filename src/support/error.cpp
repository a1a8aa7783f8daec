#include "support/error.hpp"

#include <cerrno>
#include <system_error>

namespace turtlemaze {

Error::Error(const Diagnostic& diagnostic)
    : std::runtime_error(diagnostic.worded()),
      m_diagnostic(std::make_shared<Diagnostic>(diagnostic)) {}

std::string systemReason() {
    return std::generic_category().message(errno);
}

Diagnostic caughtDiagnostic() {
    try {
        throw;
    } catch (const Error& failure) {
        return failure.diagnostic();
    } catch (const std::bad_alloc&) {
        return {"There is not enough memory. Close other programs, or use a smaller maze."};
    } catch (const std::exception& failure) {
        return {failure.what()};
    }
}

} // namespace turtlemaze
