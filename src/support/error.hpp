#pragma once

#include "support/diagnostic.hpp"

#include <cerrno>
#include <memory>
#include <stdexcept>
#include <system_error>

namespace turtlemaze {

/// A failure that the user can mend. Its diagnostic gives the cause and the way out.
class Error : public std::runtime_error {
public:
    explicit Error(const Diagnostic& diagnostic);

    /// For a way out that is the same everywhere, and so is part of the message.
    template <typename... Values>
    explicit Error(fmt::format_string<Values...> message, Values&&... values)
        : Error(Diagnostic(fmt::format(message, std::forward<Values>(values)...))) {}

    const Diagnostic& diagnostic() const { return *m_diagnostic; }

private:
    std::shared_ptr<const Diagnostic> m_diagnostic; // shared, so that a copy cannot throw
};

/// The system's words for why its last call failed.
std::string systemReason();

/// What to tell the user about the exception that is being handled.
Diagnostic caughtDiagnostic();

} // namespace turtlemaze
