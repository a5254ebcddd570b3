pub use clasp_sys as sys;
