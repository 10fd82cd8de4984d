// Lets a test that runs under node see the environment's variables, such as BLITLOOM_ISA.
Module.preRun = () => Object.assign(ENV, process.env);
