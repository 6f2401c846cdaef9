#include "batch/iteration.hpp"

#include <algorithm>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace td::sim {
namespace {

// A host's bot or callback may throw, and on a thread of ours that would end its process.
template <class Work>
auto guarded(const Work& work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::exception& error) {
        return Status(Error::invalid_argument, std::string("the batch failed: ") + error.what());
    } catch (...) {
        return Status(Error::invalid_argument, "the batch failed with an exception");
    }
}

Result<Iteration> play_iteration(const Batch& batch, int number, Purpose purpose) {
    Iteration iteration;
    for (const Variant& variant : batch.variants) {
        Result<Career> career = play_career(batch, variant, number, purpose);
        if (!career) {
            return career.status();
        }
        iteration.push_back(*std::move(career));
    }
    return iteration;
}

struct Queue {
    const Batch& batch;
    const Execution& execution;
    const std::function<bool(const Iteration&)>& take;
    Purpose purpose{};
    int first = 0;
    int end = 0;
    int window = 0; // How far the threads may run ahead of the earliest unfinished iteration.

    int next_to_play = first;
    int next_to_take = first;
    bool stopped = false;
    Status status{};
    std::map<int, Result<Iteration>> finished{};
    std::mutex mutex{};
    std::condition_variable moved_on{};

    void work() {
        std::unique_lock lock(mutex);
        while (true) {
            moved_on.wait(lock, [this] { return stopped || next_to_play - next_to_take < window; });
            if (stopped || next_to_play == end) {
                return;
            }
            const int number = next_to_play++;
            lock.unlock();
            Result<Iteration> played =
                guarded([&] { return play_iteration(batch, number, purpose); });
            lock.lock();
            if (!stopped) {
                status = guarded([&] { return hand_over(number, std::move(played)); });
                stopped = stopped || !status;
            }
            moved_on.notify_all();
        }
    }

    Status hand_over(int number, Result<Iteration> played) {
        finished.emplace(number, std::move(played));
        while (!stopped && finished.contains(next_to_take)) {
            const auto next = finished.extract(next_to_take++);
            if (!next.mapped()) {
                return next.mapped().status();
            }
            stopped = !take(*next.mapped());
            if (execution.progress && !execution.progress(next_to_take - first, end - first)) {
                return Error::cancelled;
            }
        }
        return {};
    }
};

Result<int> thread_count(const Execution& execution, int tasks) {
    constexpr int most_threads = 1024;
    if (execution.threads < 0 || execution.threads > most_threads) {
        return Status(Error::invalid_argument, "the number of threads must be from 0 to 1024");
    }
    const auto cores = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    return std::clamp(tasks, 1, execution.threads > 0 ? execution.threads : cores);
}

void on_threads(int threads, const std::function<void()>& work) {
    std::vector<std::thread> helpers;
    // If the system has no more threads to give, those that it gave do all the work.
    (void)guarded([&] {
        while (std::ssize(helpers) + 1 < threads) {
            helpers.emplace_back(work);
        }
        return Status();
    });
    work();
    for (std::thread& helper : helpers) {
        helper.join();
    }
}

} // namespace

Status play_in_order(const Batch& batch, int first, int end, const Execution& execution,
                     const std::function<bool(const Iteration&)>& take, Purpose purpose) {
    const Result<int> threads = thread_count(execution, end - first);
    if (!threads) {
        return threads.status();
    }
    Queue queue{batch, execution, take, purpose, first, end, 16 * *threads};
    on_threads(*threads, [&queue] { queue.work(); });
    return queue.status;
}

Status for_each_number(int first, int end, const Execution& execution,
                       const std::function<void(int)>& work) {
    const Result<int> threads = thread_count(execution, end - first);
    Status status = threads.status();
    std::mutex mutex;
    int next = first;
    int done = 0;
    const auto report = [&] {
        const bool goes_on = !execution.progress || execution.progress(++done, end - first);
        return goes_on ? Status() : Status(Error::cancelled);
    };
    on_threads(threads ? *threads : 1, [&] {
        for (std::unique_lock lock(mutex); status && next < end;) {
            const int number = next++;
            lock.unlock();
            const Status worked = guarded([&] { return work(number), Status(); });
            lock.lock();
            if (status) {
                status = worked ? guarded(report) : worked;
            }
        }
    });
    return status;
}

} // namespace td::sim
