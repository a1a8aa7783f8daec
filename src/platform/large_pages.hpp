#pragma once

#include <algorithm>
#include <cstddef>
#include <new>
#include <utility>

namespace turtlemaze {

/// Memory for something that may be large. From a few megabytes up it comes in large pages where
/// the system has them: a search that wanders over a huge grid otherwise spends much of its time
/// having addresses translated.
void* allocateLarge(std::size_t bytes);
void freeLarge(void* memory, std::size_t bytes);

/// Asks for large pages for memory that has not been touched yet.
void preferLargePages(void* memory, std::size_t bytes);

/// A fixed number of plain values in such memory. They start undefined.
template <typename Value>
class LargeArray {
public:
    LargeArray() = default;
    explicit LargeArray(std::size_t size)
        : m_values(static_cast<Value*>(allocateLarge(size * sizeof(Value)))), m_size(size) {}
    LargeArray(const LargeArray& other) { *this = other; }
    LargeArray(LargeArray&& other) noexcept { *this = std::move(other); }
    ~LargeArray() { freeLarge(m_values, m_size * sizeof(Value)); }

    /// Keeps its memory if the size is the same, as it is on every seek.
    LargeArray& operator=(const LargeArray& other) {
        if (this == &other)
            return *this;
        if (m_size != other.m_size)
            *this = LargeArray(other.m_size);
        std::copy(other.begin(), other.end(), m_values);
        return *this;
    }

    LargeArray& operator=(LargeArray&& other) noexcept {
        std::swap(m_values, other.m_values);
        std::swap(m_size, other.m_size);
        return *this;
    }

    Value* begin() const { return m_values; }
    Value* end() const { return m_values + m_size; }

private:
    Value* m_values = nullptr;
    std::size_t m_size = 0;
};

} // namespace turtlemaze
