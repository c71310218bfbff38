#pragma once

#include <mutex>

namespace hairpin {

/// A value that several threads share. `->` locks it until the end of the statement.
template <class Value>
class Synchronised {
 public:
  class Locked {
   public:
    Locked(std::mutex& mutex, Value& value) : lock_(mutex), value_(value) {}
    Value* operator->() const { return &value_; }

   private:
    std::scoped_lock<std::mutex> lock_;
    Value& value_;
  };

  Locked operator->() { return {mutex_, value_}; }

 private:
  std::mutex mutex_;
  Value value_;
};

}  // namespace hairpin
