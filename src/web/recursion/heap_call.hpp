#pragma once

#include <coroutine>
#include <utility>

namespace turtlemaze {

/// A call of a function that returns bool, with its frame on the heap. `co_await` makes the call.
class HeapCall {
public:
    struct Frame;
    using Handle = std::coroutine_handle<Frame>;

    // NOLINTBEGIN(readability-identifier-naming): the language chooses these names
    struct Frame {
        HeapCall get_return_object() { return HeapCall(Handle::from_promise(*this)); }
        static std::suspend_always initial_suspend() { return {}; }
        static std::suspend_always final_suspend() noexcept { return {}; }
        static void unhandled_exception() { throw; }
        void return_value(bool value) { result = value; }

        Handle caller;
        Handle callee;
        bool result = false;
        bool resultOfCallee = false;
    };
    using promise_type = Frame;

    static bool await_ready() { return false; }
    void await_suspend(Handle caller) {
        m_frame.promise().caller = m_caller = caller;
        caller.promise().callee = m_frame;
    }
    bool await_resume() const { return m_caller.promise().resultOfCallee; }
    // NOLINTEND(readability-identifier-naming)

    /// Makes the outermost call, and all that it leads to, one at a time.
    bool run() const {
        bool result = false;
        Handle top = m_frame;
        const auto pop = [&] { std::exchange(top, top.promise().caller).destroy(); };
        try {
            while (top) {
                top.promise().resultOfCallee = result;
                top.resume();
                result = top.promise().result;
                if (top.done())
                    pop();
                else
                    top = top.promise().callee;
            }
        } catch (...) {
            while (top)
                pop();
            throw;
        }
        return result;
    }

private:
    explicit HeapCall(Handle frame) : m_frame(frame) {}

    Handle m_frame;
    Handle m_caller;
};

} // namespace turtlemaze
