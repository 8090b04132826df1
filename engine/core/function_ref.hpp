#pragma once

#include <type_traits>
#include <utility>

namespace fh {

template <class Signature>
class FunctionRef;

/// Borrows a callable for the length of a call. Unlike std::function it never allocates.
template <class Return, class... Args>
class FunctionRef<Return(Args...)> {
public:
    template <class Callable>
        requires std::is_invocable_r_v<Return, const Callable&, Args...>
    FunctionRef(const Callable& callable)
        : callable_(static_cast<const void*>(&callable)),
          call_([](const void* erased, Args... args) -> Return {
              return (*static_cast<const Callable*>(erased))(std::forward<Args>(args)...);
          }) {}

    Return operator()(Args... args) const { return call_(callable_, std::forward<Args>(args)...); }

private:
    const void* callable_;
    Return (*call_)(const void*, Args...);
};

}  // namespace fh
