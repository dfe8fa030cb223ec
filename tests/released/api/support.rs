// What the recorded programs in this folder build on. They are compiled, and never run.

/// Holds a `T`, so that a method of ours can have the very signature of a method of `T`.
struct Of<T: ?Sized, Marker = ()> {
    marker: std::marker::PhantomData<Marker>,
    it: T,
}

/// A type that converts to no other.
struct Exactly<T: ?Sized>(*mut T);

/// `!`, which may be written only as the result of a function.
type Never = <fn() -> ! as Returns>::Output;

trait Returns {
    type Output;
}

impl<T> Returns for fn() -> T {
    type Output = T;
}

fn type_of<T>(_: &T) -> Exactly<T> {
    any()
}

const fn any<T>() -> T {
    loop {}
}

/// Calls a function with a tuple of arguments. Unlike a plain call it coerces neither those nor the
/// result, so their types must be exactly the function's.
trait PassTo<Function, Output> {
    fn pass_to(self, function: Function) -> (Output,);
}

macro_rules! pass_tuples {
    (@one $($argument:ident)*) => {
        impl<Function: FnOnce($($argument),*) -> Output, Output, $($argument),*> PassTo<Function, Output>
            for ($($argument,)*)
        {
            fn pass_to(self, _: Function) -> (Output,) {
                any()
            }
        }
    };
    () => { pass_tuples!(@one); };
    ($first:ident $($rest:ident)*) => {
        pass_tuples!(@one $first $($rest)*);
        pass_tuples!($($rest)*);
    };
}
pass_tuples!(A B C D E F G H);

/// Compiles only if two paths lead to one item, as two globs may then bring in the same name.
macro_rules! same {
    ($one:path, $other:path) => {
        #[deny(ambiguous_glob_imports)]
        mod both {
            mod one { pub use $one as Item; }
            mod other { pub use $other as Item; }
            use self::{one::*, other::*};
            use self::Item as _;
        }
    };
}
