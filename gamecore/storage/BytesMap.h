#pragma once

#include "gamecore/model/Asset.h"

#include <mutex>
#include <optional>
#include <unordered_map>

namespace brickloop {

/// A map that is keyed weakly by a file's content: an entry lasts as long as something else holds that content.
template <class T> class BytesMap {
public:
    /// A default value for new content. Valid while the content lives.
    T& operator[](const Bytes& file)
    {
        if (m_entries.size() > m_sweepAt) {
            std::erase_if(m_entries, [](const auto& each) { return each.second.file.expired(); });
            m_sweepAt = 2 * m_entries.size() + 16;
        }
        Entry& entry = m_entries[file.get()];
        if (entry.file.expired())
            entry = {file, {}};
        return entry.value;
    }

private:
    struct Entry {
        std::weak_ptr<const std::string> file;
        T value;
    };

    std::unordered_map<const std::string*, Entry> m_entries;
    std::size_t m_sweepAt = 0;
};

/// Memoizes a function of a file's content, for any thread. Allocate a static one with `new` and never destroy it,
/// since other threads and static objects may still use it as the program ends.
template <class T> class BytesMemo {
public:
    explicit BytesMemo(T (*compute)(const Bytes&)) : m_compute(compute) {}

    /// Computes without the lock, so two threads may both compute the value of a new file.
    T of(const Bytes& file)
    {
        std::unique_lock lock(m_mutex);
        std::optional<T>& known = m_known[file];
        if (!known) {
            lock.unlock();
            T value = m_compute(file);
            lock.lock();
            known = std::move(value);
        }
        return *known;
    }

private:
    T (*m_compute)(const Bytes&);
    std::mutex m_mutex;
    BytesMap<std::optional<T>> m_known;
};

} // namespace brickloop
